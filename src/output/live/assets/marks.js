// The marker's page. A paper waits in the outbox, under an id of its own, until the server has it.
// The outbox and the paper in hand outlive a reload.
import { byId, call, keeper, make, quietButton } from "./desk.js";

const POLL = 3000;
const MOST_LISTED = 300;
const SIGNS = { right: "✓", wrong: "✗", minor: "m" };
const DOUBTS = {
  differ: (what) => `the entries differ on ${what}`,
  once: (what) => `only one entry has ${what}`,
  rival: (marker) => `a later entry differs from that by ${marker}. Correct one, or take it back`,
  ruled: (what) => `a judge has ruled on ${what}, and that counts in place of any mark`,
};
const form = byId("paper");
const [who, finish] = [byId("who"), byId("finish")];
const path = `${form.dataset.href}/papers`;
const outbox = keeper(`${form.dataset.storage} outbox`);
const inHand = keeper(`${form.dataset.storage} paper`);

/** The server's last word. */
let state = { puzzles: [], people: [], papers: [], doubts: [] };
let shownState = "";
let boxes = [];
let trouble = "";
let isSending = false;
/** The id of the entry that is being corrected. */
let corrects = "";
/** Papers that the server has, and that its last word may still lack. */
let justSent = [];

const waiting = () => outbox.get() ?? [];
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();
const nameOf = (id) => state.people.find((it) => it.id === id)?.name ?? "";
const markIn = (text) => Object.keys(SIGNS).find((word) => SIGNS[word] === text) ?? text.trim().replace(",", ".");

/** Those whom a text may mean. A number is never taken for part of another. */
function meant(text) {
  const typed = plain(text);
  const exact = state.people.filter((it) => [it.id, ...it.aliases].some((id) => plain(id) === typed));
  if (!typed || exact.length > 0) return exact;
  if (/^\d+$/.test(typed)) return state.people.filter((it) => [it.id, ...it.aliases].some((id) => Number(id) === Number(typed)));
  return state.people.filter((it) => plain(`${it.name ?? ""} ${it.id}`).includes(typed));
}

const person = () => (meant(who.value).length === 1 ? meant(who.value)[0] : null);

/** Every entry that counts or is on its way, newest first. */
function entries() {
  const isListed = (paper) => state.papers.some((it) => it.id === paper.id);
  const own = [...justSent, ...waiting()].filter((it) => !isListed(it)).reverse().map((it) => ({ ...it, is_own: true }));
  const isReplaced = (paper) => paper.is_own && own.some((it) => it.contestant === paper.contestant && !it.refusal);
  return [...own, ...state.papers.filter((it) => !isReplaced(it))];
}

function sumOf(marks) {
  const points = ([id, mark]) => (mark === "right" ? state.puzzles.find((it) => it.id === id)?.points : Number(mark)) || 0;
  return Math.round(1e6 * marks.reduce((sum, it) => sum + points(it), 0)) / 1e6;
}

const typedMarks = () => boxes.map((box, at) => [state.puzzles[at].id, markIn(box.value)]).filter(([, mark]) => mark);

function faultIn(box) {
  const [mark, { id, points }] = [markIn(box.value), state.puzzles[boxes.indexOf(box)]];
  // A count such as 7r 2w is the server's to judge.
  const isFine = !mark || mark in SIGNS || /\d\s*[rw]/i.test(mark) || (Number(mark) >= 0 && Number(mark) <= points);
  return isFine ? "" : `Puzzle ${id} gives from 0 to ${points} points.`;
}

function showPaper() {
  const all = meant(who.value);
  const others = all.length === 1 ? entries().filter((it) => it.contestant === all[0].id) : [];
  const words = (it) => (it.is_own ? "You have entered this paper. Saving replaces that." : `${it.by} has entered this paper.${state.is_double ? "" : " If you mark any of the same puzzles, yours replaces theirs whole."}`);
  const few = all.slice(0, 4).map((it) => `${it.id} ${it.name ?? ""}`).join(", ");
  const name = all.length === 1 ? make("b", {}, all[0].name ?? all[0].id) : few && `${few}${all.length > 4 ? "…" : ""}`;
  byId("name").replaceChildren(name, ...[...new Set(others.map(words))].map((text) => make("span", {}, text)));
  byId("sum").textContent = `${sumOf(typedMarks())} points`;
  for (const box of boxes) box.className = `is-${markIn(box.value) in SIGNS ? markIn(box.value) : "other"}`;
  inHand.set({ contestant: who.value, marks: typedMarks(), finish: finish.value, corrects });
}

function fill(paper) {
  who.value = paper.contestant ?? "";
  const marks = new Map(paper.marks ?? []);
  boxes.forEach((box, at) => (box.value = SIGNS[marks.get(state.puzzles[at].id)] ?? marks.get(state.puzzles[at].id) ?? ""));
  finish.value = paper.finish ?? "";
  corrects = paper.corrects ?? "";
  byId("fault").textContent = "";
  showPaper();
}

function take(paper) {
  fill({ ...paper, corrects: paper.id });
  go(paper.contestant ? boxes[0] : who);
}

function go(box) {
  box.focus();
  box.select?.();
}

const order = () => [who, ...boxes, ...(state.takes_finish ? [finish] : []), byId("enter")];

function faultAt(box) {
  if (box === finish) return /^\s*(\d+(:[0-5]?\d){0,2})?\s*$/.test(finish.value) ? "" : "Type the minutes since the start, as in 38 or 38:20.";
  if (box !== who) return boxes.includes(box) ? faultIn(box) : "";
  if (person()) return "";
  return meant(who.value).length > 1 ? "That could be several people. Type more of it." : "Nobody on the roster has this number or name.";
}

function goOn(box) {
  byId("fault").textContent = faultAt(box);
  go(faultAt(box) ? box : order()[order().indexOf(box) + 1]);
}

function setMarks(first, last, mark) {
  boxes.slice(first, last + 1).forEach((box) => (box.value = SIGNS[mark]));
  showPaper();
}

function onKey(event) {
  const { key, target } = event;
  const place = order().indexOf(target);
  // A sign after freshly typed points is the next puzzle's.
  const hasPoints = /\d/.test(target.value ?? "") && target.selectionStart === target.selectionEnd;
  const at = boxes.includes(target) ? boxes.indexOf(target) + hasPoints : -1;
  const mark = { "+": "right", "=": "right", "-": "wrong", "*": "right", m: state.takes_minor && "minor" }[key];
  if (event.ctrlKey || event.metaKey || place < 0) return;
  if (key === "Escape") {
    take({});
  } else if (mark && at >= 0 && at < boxes.length) {
    const last = key === "*" ? boxes.length - 1 : at;
    setMarks(at, last, mark);
    goOn(boxes[last]);
  } else if (mark && target !== who) {
    byId("fault").textContent = "That is one mark more than there are puzzles. Check them.";
  } else if ((key === "Enter" || key === "ArrowDown") && target.tagName === "INPUT") {
    goOn(target);
  } else if (place > 0 && (key === "ArrowUp" || (key === "Backspace" && !target.value))) {
    go(order()[place - 1]);
  } else if (key !== "Enter" || !event.repeat) {
    return;
  }
  event.preventDefault();
}

function submit(event) {
  event.preventDefault();
  const faulty = order().find(faultAt);
  if (faulty) return goOn(faulty);
  const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  const paper = { id, contestant: person().id, marks: typedMarks(), finish: finish.value.trim(), corrects };
  outbox.set([...waiting().filter((it) => !it.refusal || (it.contestant !== paper.contestant && it.id !== corrects)), paper]);
  take({});
  showLists();
  send();
}

/** In the order typed, so that a correction is never overtaken by what it corrects. */
async function send() {
  if (isSending) return;
  isSending = true;
  for (let paper; (paper = waiting().find((it) => !it.refusal)); ) {
    const { id } = paper;
    try {
      await call(path, paper, AbortSignal.timeout(8000));
      justSent.push(paper);
      outbox.set(waiting().filter((it) => it.id !== id));
      trouble = "";
    } catch (error) {
      if (![400, 409].includes(error.status)) {
        trouble = error.status ? error.message : "There is no connection.";
        break;
      }
      outbox.set(waiting().map((it) => (it.id === id ? { ...it, refusal: error.message } : it)));
    }
  }
  isSending = false;
  showLists();
}

async function withdraw(paper) {
  if (!confirm(`Take back this entry for ${paper.contestant} ${nameOf(paper.contestant)}?`)) return;
  if (paper.number) await call(`${path}/undo`, paper.number).catch((error) => alert(error.message));
  else outbox.set(waiting().filter((it) => it.id !== paper.id));
  await refresh();
}

function entryLine(paper) {
  const marks = new Map(paper.marks ?? []);
  const signs = state.puzzles.map(({ id }) => SIGNS[marks.get(id)] ?? marks.get(id) ?? "·").join(" ");
  const isWaiting = waiting().some((it) => it.id === paper.id);
  const standing = paper.refusal ? `Not saved. ${paper.refusal}` : isWaiting ? "Not saved yet" : paper.is_own ? "Saved" : `By ${paper.by}`;
  const retry = () => {
    outbox.set(waiting().map((it) => (it.id === paper.id ? { ...it, refusal: "" } : it)));
    send();
  };
  const buttons = [
    paper.is_own && quietButton("Correct", () => take(paper)),
    paper.refusal && quietButton("Send again", retry),
    paper.marks && (paper.number || paper.refusal) && quietButton("Take back", () => withdraw(paper)),
  ];
  return make(
    "li",
    {},
    make("b", {}, `${paper.contestant} `, make("bdi", {}, nameOf(paper.contestant))),
    make("b", {}, paper.marks && String(sumOf(paper.marks))),
    make("span", {}, paper.marks && `${signs}${paper.finish ? ` · finished ${paper.finish}` : ""} `, make("small", { className: isWaiting ? "unsaved" : "" }, standing)),
    make("span", {}, buttons),
  );
}

function showLists() {
  const [all, unsent] = [entries(), waiting()];
  const banner = byId("outbox");
  const isStuck = unsent.length > 0 && (trouble || unsent.some((it) => it.refusal));
  const advice = trouble ? `${trouble} They are kept on this device and sent by themselves, so go on marking.` : "The list says why.";
  banner.className = `banner ${isStuck ? "problem" : trouble ? "" : "fine"}`;
  banner.textContent = unsent.length > 0 ? `Papers not saved yet: ${unsent.length}. ${isStuck ? advice : ""}` : `All that you have entered is saved. ${trouble}`;
  const shown = JSON.stringify([all, unsent, state.doubts, state.people]);
  if (shown === shownState) return;
  shownState = shown;

  const open = (id) => quietButton(`${id} ${nameOf(id)}`, () => take(all.find((it) => it.is_own && it.contestant === id) ?? { contestant: id }));
  const counts = new Map();
  for (const { contestant } of all.filter((it) => !it.refusal)) counts.set(contestant, (counts.get(contestant) ?? 0) + 1);
  const isLacking = (it) => (counts.get(it.id) ?? 0) < (state.is_double ? 2 : 1) && !it.is_filed;
  const missing = state.people.filter((it) => isLacking(it) && !counts.has(it.id));
  const once = state.people.filter((it) => isLacking(it) && counts.has(it.id));
  byId("missing").firstElementChild.textContent = `Missing: ${missing.length} of ${state.people.length} papers${once.length > 0 ? `. Entered only once: ${once.length}` : ""}`;
  byId("missing").lastElementChild.replaceChildren(...missing.map((it) => open(it.id)), ...(once.length > 0 ? [make("br"), "Only once: ", ...once.map((it) => open(it.id))] : []));
  const doubts = state.doubts.filter((it) => it.kind !== "once" || counts.get(it.contestant) > 1);
  const line = (it) => make("li", {}, open(it.contestant), `: ${DOUBTS[it.kind](it.what)}`);
  const heading = make("h3", {}, "Look at these papers again");
  byId("doubts").replaceChildren(doubts.length > 0 ? make("div", { className: "cures" }, heading, make("ul", {}, doubts.map(line))) : "");
  byId("entries").replaceChildren(...all.slice(0, MOST_LISTED).map(entryLine));
}

function makeBoxes() {
  const typed = inHand.get() ?? { contestant: who.value };
  boxes = state.puzzles.map((_, at) => make("input", { id: `mark-${at}`, inputMode: "decimal", enterKeyHint: "next" }));
  const row = ({ id, points }, at) => {
    const button = (mark) => make("button", { type: "button", tabIndex: -1, ariaLabel: `Puzzle ${id} ${mark}`, onclick: () => setMarks(at, at, mark) }, SIGNS[mark]);
    const label = make("label", { htmlFor: boxes[at].id }, id, make("small", {}, `${points} pts`));
    return make("div", { className: "mark" }, label, boxes[at], button("right"), button("wrong"));
  };
  byId("marks").replaceChildren(...state.puzzles.map(row));
  fill(typed);
}

async function refresh() {
  const [before, sent] = [JSON.stringify(state.puzzles), justSent.length];
  try {
    state = await call(path, undefined, AbortSignal.timeout(8000));
    justSent = justSent.slice(sent);
    trouble = "";
  } catch (error) {
    trouble = error.status ? error.message : "There is no connection.";
  }
  byId("finishing").hidden = !state.takes_finish;
  byId("minor").hidden = !state.takes_minor;
  if (JSON.stringify(state.puzzles) !== before) makeBoxes();
  if (boxes.length > 0) showPaper();
  showLists();
}

async function poll() {
  await send();
  await refresh();
  setTimeout(poll, POLL);
}

form.addEventListener("keydown", onKey);
form.addEventListener("input", showPaper);
form.addEventListener("submit", submit);
byId("clear").addEventListener("click", () => take({}));
addEventListener("beforeunload", (event) => waiting().length > 0 && event.preventDefault());
poll();
