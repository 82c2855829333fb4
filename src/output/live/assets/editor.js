// The puzzle editor's page: the list of puzzles, and each one's boxes, key and text.
import * as board from "./board.js";
import * as clues from "./clues.js";
import { byId, make, quietButton } from "./desk.js";
import { complain, draft, start, typed, update } from "./draft.js";
import { faultBox, hooks, paint, passes, prove } from "./proof.js";

const root = byId("editor");
const textBox = byId("text");
const all = (selector) => [...root.querySelectorAll(selector)];

let mode = "digits";
let isAdding = false;
let shownPlace = null;
let typing = null;
/** By a puzzle's id, how its last proof went. */
const statuses = new Map();
/** Givens that were typed, and are not in the text yet. */
const givens = new Map();

const emptyGrid = (size) => `${".".repeat(size)}\n`.repeat(size);
const usualKey = (size) => ["row 2", `row ${size - 1}`];
const act = (action, more) => update(() => ({ action, ...more }));

/** Sets fields of the puzzle in hand. `changes` gives them, once it is their turn. */
function set(changes, strict) {
  const done = update((view) => ({ action: { set: changes(view).map(([name, it]) => [`${view.place}.${name}`, it]) }, strict }));
  return strict ? done : done.catch(complain);
}

function showList(view) {
  const chip = ({ id, name, worth }, at) => {
    const status = statuses.get(id);
    const sign = status && make("i", { className: passes(status) ? "good" : "bad", title: status }, passes(status) ? "✓" : "!");
    const onclick = () => ((isAdding = false), update(() => ({ at, example: false })).catch(complain));
    return make("button", { type: "button", title: name ?? "", ariaPressed: at === view.at && !isAdding, onclick }, make("b", {}, `${id} `, sign), make("small", {}, worth.replace(/ points?$/, " pts")));
  };
  const add = make("button", { type: "button", className: "add", ariaPressed: isAdding, onclick: () => ((isAdding = true), show(draft.view)) }, "+ Add puzzles");
  const shown = JSON.stringify([view.puzzles.map((it) => [it.id, it.name, it.worth, statuses.get(it.id)]), view.at, isAdding]);
  // A button that is replaced between the press and the release gets no click.
  const [list, fresh] = [byId("list"), [...view.puzzles.map(chip), ...(view.puzzles.length > 0 ? [add] : [])]];
  if (shown === list.dataset.shown) return;
  list.dataset.shown = shown;
  if (fresh.length !== list.children.length) return list.replaceChildren(...fresh);
  fresh.forEach((it, at) => Object.assign(list.children[at], { ariaPressed: it.ariaPressed, title: it.title }).replaceChildren(...it.childNodes));
}

function showBoxes(view) {
  const { fields, grid, example } = view;
  const has = { grid, plain: grid?.is_plain, puzzle: !example, answer: (!grid && root.dataset.way !== "paper") || fields?.answer };
  for (const part of all("[data-needs]")) part.hidden = !has[part.dataset.needs];
  for (const box of all("[data-field]")) {
    const value = fields?.[box.dataset.field] ?? "";
    // A chain puzzle's points are a table, and are edited in the text.
    box.disabled = typeof value === "object" && !Array.isArray(value);
    if (box !== document.activeElement || view.place !== shownPlace) box.value = box.disabled ? "" : [value].flat().join("; ");
  }
  const { id, name } = view.puzzles[view.at] ?? {};
  byId("heading").textContent = id ? `${example ? "The example of " : ""}${name ? `${id}. ${name}` : `puzzle ${id}`}` : "";
  byId("size").value = grid?.width;
  byId("words").replaceChildren(...(grid?.words ?? []).map((it) => make("p", {}, it)));
  byId("remove").textContent = example ? "Take out this example" : "Take out this puzzle";
  byId("earlier").disabled = view.at === 0;
  byId("later").disabled = view.at >= view.puzzles.length - 1;
  byId("which").hidden = !grid && !example;
  byId("to-puzzle").ariaPressed = !example;
  byId("to-example").ariaPressed = example;
  byId("to-example").textContent = example || fields?.example ? "Its example" : "Add an example";
  const part = (text, at) => make("li", {}, make("span", {}, make("b", {}, String.fromCharCode(65 + at)), ` ${text}`), quietButton("Take out", () => toggleKey(text)));
  byId("key").replaceChildren(...(grid?.key ?? []).map(part));
}

function showText(view) {
  if (textBox.value !== view.text) textBox.value = view.text;
  const faulty = new Set(view.faults.map((it) => it.line));
  const numbers = view.text.split("\n").map((_, at) => (faulty.has(at + 1) ? make("mark", {}, `${at + 1}\n`) : `${at + 1}\n`));
  byId("line-numbers").replaceChildren(make("span", {}, numbers), "\n\n");
  byId("line-numbers").scrollTop = textBox.scrollTop;
}

function show(view) {
  if (!view.is_readable) mode = "text";
  else if (!view.grid && mode !== "text") mode = "digits";
  const isChoosing = view.is_readable && (isAdding || (view.puzzles.length === 0 && mode !== "text"));
  view.known?.statuses.forEach((status, at) => statuses.set(view.puzzles[at].id, status));
  byId("adding").hidden = !isChoosing;
  byId("work").hidden = isChoosing;
  for (const tab of all("[role=tab]")) {
    tab.ariaSelected = tab.dataset.mode === mode;
    tab.disabled = tab.dataset.mode !== "text" && (!view.fields || (!view.grid && tab.dataset.mode !== "digits"));
  }
  for (const part of all("[data-for]")) part.hidden = part.dataset.for !== mode;
  // While a line is half typed, the last picture stays.
  if (view.is_readable) {
    showList(view);
    showBoxes(view);
    board.draw(view.grid, mode === "text" ? "digits" : mode);
    clues.show(view, view.place !== shownPlace);
    if (mode !== "clues") board.highlight(mode === "key" ? byId("key-picks").value : "");
    shownPlace = view.place;
  }
  showText(view);
  const ownLine = view.puzzles[view.at]?.line;
  const ofOthers = view.known?.faults.filter((it) => it.line !== ownLine || it.cause.includes("the same as")) ?? [];
  byId("faults").replaceChildren(...[...view.faults, ...ofOthers].map((it) => faultBox(it.cause.includes("solution") ? { ...it, details: [] } : it)));
  if (view.notes.length > 0) byId("notes").replaceChildren(...view.notes.map((it) => faultBox(it, true)), quietButton("I have read these", () => byId("notes").replaceChildren()));
  root.hidden = false;
  prove(view);
  paint();
}

function toLine(line) {
  [mode, isAdding] = ["text", false];
  show(draft.view);
  const lines = textBox.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  textBox.focus({ preventScroll: true });
  textBox.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  textBox.scrollTop = ((line - 3) * textBox.scrollHeight) / lines.length;
}

function followText() {
  clearTimeout(typing);
  const line = () => textBox.value.slice(0, textBox.selectionStart).split("\n").length;
  typing = setTimeout(() => update(() => ({ line: line() })).catch(complain), 250);
}

function toggleKey(text) {
  return set(({ grid }) => {
    const key = grid.key.includes(text) ? grid.key.filter((it) => it !== text) : [...grid.key, text];
    return [["key", key.length > 0 ? key : null]];
  });
}

function typeGiven(at, symbol) {
  const isWaiting = givens.size > 0;
  givens.set(at, symbol);
  if (isWaiting) return;
  set(({ grid }) => {
    const signs = grid.cells.map((cell, at) => ((givens.get(at) ?? cell.given) || ".") + ((at + 1) % grid.width === 0 ? "\n" : ""));
    givens.clear();
    return [["grid", signs.join("")]];
  });
}

function onSubmit(id, work) {
  byId(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await work();
      event.target.reset();
    } catch (error) {
      complain(error);
    }
  });
}

async function add(...actions) {
  for (const action of actions) await act(action, { example: false });
  [isAdding, mode] = [false, "digits"];
  show(draft.view);
  board.focusGrid();
}

const numberIn = (text) => (/^-?\d+(\.\d+|,\d\d?)?$/.test(text) ? Number(text.replace(",", ".")) : text);
const parts = (text) => text.split(";").map((it) => it.trim()).filter(Boolean);
const onClick = (id, request) => byId(id).addEventListener("click", () => update(request).catch(complain));

onSubmit("importing", () => add({ import: byId("links").value }));
onSubmit("typing", () => add({ add: { grid: emptyGrid(Number(byId("new-size").value)) } }));
onSubmit("plain", () => {
  const text = byId("plain-values").value.trim();
  return root.dataset.way === "paper" ? add(...text.split(/[,;]?\s+|;/).map((it) => ({ add: { points: numberIn(it) } }))) : add({ add: { answer: parts(text) } });
});
onSubmit("key-cells", () => set(({ grid }) => [["key", [...grid.key, byId("key-picks").value]]], true).then(() => board.highlight("")));
onClick("to-puzzle", () => ({ example: false }));
onClick("to-example", ({ place, fields, example }) => {
  const fresh = [[`${place}.example.key`, usualKey(6)], [`${place}.example.grid`, emptyGrid(6)]];
  return { example: true, action: example || fields.example ? null : { set: fresh } };
});
onClick("earlier", ({ at }) => ({ action: { swap: [at, at - 1] }, at: at - 1 }));
onClick("later", ({ at }) => ({ action: { swap: [at, at + 1] }, at: at + 1 }));
onClick("remove", ({ place }) => ({ action: { set: [[place, null]] } }));
byId("to-text").addEventListener("click", () => (toLine(1), textBox.select()));
byId("size").addEventListener("change", ({ target }) => {
  const size = Number(target.value);
  set(() => [["grid", emptyGrid(size)], ["key", usualKey(size)], ["size", null], ["boxes", null], ["symbols", null], ["solution", null]]);
});
for (const box of all("[data-field]")) {
  let [timer, place] = [null, null];
  const commit = () => {
    clearTimeout(timer);
    const text = box.value.trim();
    const value = "number" in box.dataset ? numberIn(text) : "list" in box.dataset ? parts(text) : text;
    act({ set: [[`${place ?? shownPlace}.${box.dataset.field}`, text ? value : null]] }).catch(complain);
    place = null;
  };
  box.addEventListener("change", commit);
  box.addEventListener("input", () => {
    typed();
    clearTimeout(timer);
    [timer, place] = [setTimeout(commit, 500), shownPlace];
  });
}
for (const tab of all("[role=tab]")) {
  tab.addEventListener("click", () => {
    mode = tab.dataset.mode;
    if (mode === "text") toLine(draft.view.puzzles[draft.view.at]?.line ?? 1);
    else show(draft.view);
  });
}
textBox.addEventListener("input", () => (typed(textBox.value), followText()));
textBox.addEventListener("click", followText);
textBox.addEventListener("keyup", followText);
textBox.addEventListener("scroll", () => (byId("line-numbers").scrollTop = textBox.scrollTop));

Object.assign(board.on, {
  type: typeGiven,
  complain,
  pick(names, onlyAdds) {
    if (mode === "clues") return clues.pick(names, onlyAdds);
    clues.toggle(byId("key-picks"), names, onlyAdds);
    board.highlight(byId("key-picks").value);
  },
  line: (name, names) => (mode === "key" ? toggleKey(name) : clues.pick(names)),
  enter: () => (mode === "key" ? byId("key-cells").requestSubmit() : clues.submit()),
  figure: clues.toFigure,
});
Object.assign(hooks, {
  toLine,
  proven(view, status) {
    if (!view.example) statuses.set(view.puzzles[view.at].id, status);
    showList(draft.view);
  },
});
clues.editor.set = set;
draft.show = show;
start().catch((error) => ((root.hidden = false), complain(error)));
