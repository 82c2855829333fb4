// The contestant's boxes. A text is a draft, then waits in the outbox under an id of its own, and
// is called saved only when the server has said so. Drafts and outbox outlive a reload.
"use strict";
/* global localTime, say, warning */

const form = document.getElementById("answers");
const inputs = [...form.querySelectorAll("[data-label]")];
const byId = (id) => document.getElementById(id);
const VERDICTS = JSON.parse(form.dataset.verdicts);
const RETRY = 2000;
const POLL = 10000;
/** Seconds before the deadline. */
const LAST_CALL = 2;
const savesFreely = "savesFreely" in form.dataset;
/** The boxes that were typed in since this page was loaded. */
const typedIn = new Set();
/** By label, a text that waited so long that another device has sent a newer one. */
const overtaken = new Map();

/** The server's last word, as `me` gives it. */
let state = JSON.parse(form.dataset.state);
/** The server's clock less ours. */
let offset = Date.parse(state.now) - Date.now();
/** Why nothing can be sent just now. */
let trouble = "";
/** Counts acknowledgements, so that a reply which set out before one is not believed. */
let acknowledged = 0;
let sending = null;
let shownNotices = null;
let wasLastMoment = false;
const manifest = state.manifest;

let kept = { drafts: {}, outbox: [], receipts: [] };
let canKeep = true;

/** Read afresh each time, since another tab may share it. */
function unsent() {
  if (canKeep) kept = attempt(() => JSON.parse(localStorage.getItem(form.dataset.storage))) ?? kept;
  return kept;
}

function change(edit) {
  const own = unsent();
  edit(own);
  attempt(() => localStorage.setItem(form.dataset.storage, JSON.stringify(own)));
}

/** A browser may refuse to keep anything. Then the page's own memory has to do. */
function attempt(work) {
  try {
    return work();
  } catch {
    canKeep = false;
    return null;
  }
}

const waitingText = (label) => unsent().outbox.findLast((sent) => Object.hasOwn(sent.answers, label))?.answers[label];
const savedText = (label) => (Object.hasOwn(state.answers, label) ? state.answers[label] : undefined);
const sentText = (label) => waitingText(label) ?? savedText(label) ?? "";
const shownText = (label) => (Object.hasOwn(unsent().drafts, label) ? kept.drafts[label] : sentText(label));
const isDraft = ({ dataset: { label } }) => !["", sentText(label)].includes(shownText(label).trim());
const isUnsaved = (input) => isDraft(input) || waitingText(input.dataset.label) !== undefined;

async function call(name, body) {
  const reply = await fetch(`${form.dataset.calls}/${name}?for-a-page`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(8000),
  });
  return { status: reply.status, ...(await reply.json()) };
}

function save(some) {
  const drafts = some.filter(isDraft);
  if (drafts.length > 0) {
    const answers = Object.fromEntries(drafts.map((input) => [input.dataset.label, shownText(input.dataset.label).trim()]));
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    change(({ drafts, outbox }) => {
      outbox.push({ id, answers, at: Date.now() + offset });
      for (const label of Object.keys(answers)) delete drafts[label];
    });
  }
  draw();
  return flush();
}

/** Sends the outbox in order, and says whether it is empty. */
function flush() {
  sending ??= sendAll().finally(() => {
    sending = null;
    draw();
  });
  return sending;
}

async function sendAll() {
  for (let next = unsent().outbox[0]; next; next = unsent().outbox[0]) {
    const waited = Date.now() + offset - next.at > RETRY;
    const current = waited ? await poll() : { status: 200 };
    if (current.status === 200 && dropOvertaken(next)) continue;
    const reply = current.status === 200 ? await call("answers", next).catch(() => ({})) : current;
    const isRefused = [400, 409, 413].includes(reply.status);
    if (reply.status !== 200 && !isRefused) {
      trouble = reply.status === 401 ? say("logged-out") : reply.error ?? say("offline");
      return false;
    }
    trouble = isRefused ? reply.error : "";
    change((own) => {
      own.outbox = own.outbox.filter((sent) => sent.id !== next.id);
      // A second try would be refused too, so its texts go back to being drafts.
      if (isRefused) own.drafts = { ...next.answers, ...own.drafts };
      else own.receipts = [...own.receipts.slice(-500), reply.receipt];
    });
    if (isRefused) continue;
    acknowledged += 1;
    for (const [label, text] of Object.entries(next.answers)) {
      state.answers[label] = text;
      state.receipts[label] = reply;
    }
    Object.assign(state.verdicts, reply.verdicts);
    draw();
  }
  return true;
}

/** Takes out of a waiting sending what would replace a newer answer from another device. */
function dropOvertaken(sent) {
  const isOvertaken = ([label, text]) => {
    const { receipt, received } = state.receipts[label] ?? {};
    return Date.parse(received) > sent.at && savedText(label) !== text && !unsent().receipts.includes(receipt);
  };
  const stale = Object.entries(sent.answers).filter(isOvertaken);
  if (stale.length === 0) return false;
  for (const [label, text] of stale) overtaken.set(label, text);
  const rest = Object.entries(sent.answers).filter(([label]) => !stale.some(([own]) => own === label));
  // What is left is another sending, and needs an id of its own.
  const others = rest.length > 0 ? [{ ...sent, id: `${sent.id}+`, answers: Object.fromEntries(rest) }] : [];
  change((own) => (own.outbox = own.outbox.flatMap((other) => (other.id === sent.id ? others : [other]))));
  return true;
}

async function poll() {
  const [before, asked] = [acknowledged, Date.now()];
  const reply = await call("me").catch(() => ({}));
  if (reply.status !== 200 || acknowledged !== before) return reply;
  // A slow reply would be a poor guide to the time, unless our own clock has been set meanwhile.
  const measured = Date.parse(reply.now) - (asked + Date.now()) / 2;
  if (Date.now() - asked < 2000 || Math.abs(measured - offset) > 10000) offset = measured;
  state = reply;
  draw();
  return reply;
}

function boxState(input) {
  const label = input.dataset.label;
  const receipt = state.receipts[label];
  if (isDraft(input)) return ["unsaved", `● ${say("unsaved")}`];
  if (waitingText(label) !== undefined) return ["unsaved", `● ${trouble ? say("retrying") : say("sending")}`];
  if (savedText(label) === undefined) return ["", say("no-answer")];
  if (input.value.trim() === "") return ["unsaved", say("still-saved", { answer: savedText(label) })];
  if (receipt.late) return ["late", say("late")];
  return ["saved", `✓ ${say("saved", { at: localTime(receipt.received), receipt: receipt.receipt })}`];
}

/** Changes nothing that is the same, or a screen reader would say it again. */
function put(element, text, className) {
  if (element.textContent !== text) element.textContent = text;
  if (className !== undefined) element.className = className;
}

function draw() {
  for (const input of inputs) {
    // Another tab or device may have changed it.
    if (input.value !== shownText(input.dataset.label)) input.value = shownText(input.dataset.label);
    const [kind, text] = boxState(input);
    put(byId(`${input.id}-state`), text, `state ${kind}`);
    const older = overtaken.get(input.dataset.label);
    const odd = warning(input, document.activeElement === input && isDraft(input));
    put(byId(`${input.id}-warning`), older ? say("overtaken", { answer: older }) : odd);
  }
  for (const puzzle of form.querySelectorAll("fieldset")) {
    const own = inputs.filter((input) => puzzle.contains(input));
    const isKnown = Object.hasOwn(state.verdicts, puzzle.dataset.id) && !own.some(isUnsaved);
    const verdict = isKnown ? state.verdicts[puzzle.dataset.id] : "";
    const lacksPart = verdict === "wrong" && own.some((input) => !sentText(input.dataset.label));
    const words = lacksPart ? say("lacks-part") : VERDICTS[verdict] ?? "";
    put(puzzle.querySelector(".verdict"), words, `verdict ${lacksPart ? "" : verdict}`);
  }
  const unsaved = inputs.filter(isUnsaved).map((input) => input.dataset.label);
  const saved = inputs.filter((input) => savedText(input.dataset.label) !== undefined).length;
  const which = unsaved.length > 3 ? say("count", { count: unsaved.length, all: inputs.length }) : unsaved.join(", ");
  if (unsaved.length > 0) put(byId("summary"), `${say("all-unsaved", { which })}${trouble && ` (${trouble})`}`, "unsaved");
  else put(byId("summary"), say("all-saved", { count: saved, all: inputs.length }), saved > 0 ? "saved" : "");
  if (byId("deadline") && state.deadline) put(byId("deadline"), localTime(state.deadline));
  if (state.manifest !== manifest) tell("changed", location.pathname, say("changed"));
  drawNotices();
  drawClock();
}

/** The boxes are far down the page, so news goes into the bar. */
function tell(id, href, textContent) {
  if (byId(id)) return;
  const link = Object.assign(document.createElement("a"), { id, href, textContent, className: "news" });
  link.addEventListener("click", () => setTimeout(() => link.remove()));
  document.querySelector(".clock-bar").append(link);
}

function drawNotices() {
  const notices = [
    ...state.announcements.map((notice) => ({ kind: say("announcement"), ...notice })),
    ...state.replies.map((notice) => ({ kind: say("reply"), ...notice })),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  const names = notices.map((notice) => notice.at + notice.text);
  if (shownNotices && String(names) === String(shownNotices)) return;
  byId("notices").replaceChildren(...notices.map(({ kind, at, text }) => {
    const banner = Object.assign(document.createElement("p"), { className: "banner", innerText: text });
    banner.prepend(Object.assign(document.createElement("small"), { textContent: `${kind}, ${localTime(at)}` }));
    return banner;
  }));
  if (shownNotices && names.some((name) => !shownNotices.includes(name))) tell("news", "#notices", say("news"));
  shownNotices = names;
}

function drawClock() {
  const left = state.deadline ? Math.ceil((Date.parse(state.deadline) - Date.now() - offset) / 1000) : Infinity;
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const isOver = Boolean(state.finish) || left <= 0;
  const text = state.finish ? say("finished")
    : left === Infinity ? say("no-limit")
    : isOver ? say("time-up")
    : say("left", { time: `${Math.floor(left / 3600)}:${two(left / 60)}:${two(left)}` });
  put(byId("left"), text, !state.finish && left <= 300 ? "bad" : "");
  byId("over").hidden = !isOver;
  byId("finish").hidden = isOver;
  if (isOver) byId("confirm").hidden = true;
  // The last answer is often still in its box when the time runs out.
  const isLastMoment = left <= LAST_CALL && !state.finish;
  if (isLastMoment && !wasLastMoment && savesFreely) setTimeout(() => save([...typedIn].filter((input) => !warning(input, false))));
  wasLastMoment = isLastMoment;
}

function askToFinish() {
  const labels = (test) => inputs.filter(test).map((input) => input.dataset.label).join(", ");
  const [empty, odd] = [labels((input) => !sentText(input.dataset.label)), labels((input) => warning(input, false))];
  put(byId("doubts"), `${empty && say("empty", { labels: empty })} ${odd && say("odd", { labels: odd })}`.trim());
  byId("confirm").hidden = false;
  byId("confirm").scrollIntoView();
  byId("stop").focus({ preventScroll: true });
}

// The clock stops only after every answer has arrived, and never later by itself.
async function finish() {
  byId("stop").disabled = true;
  await save(inputs);
  const reply = inputs.some(isUnsaved) ? { error: trouble } : await call("finish", {}).catch(() => ({}));
  byId("stop").disabled = false;
  if (reply.status === 200) {
    acknowledged += 1;
    state.finish = reply.finish;
  } else {
    put(byId("doubts"), say("still-running", { cause: reply.error || say("offline") }));
  }
  draw();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const pressed = event.submitter?.id;
  if (pressed === "stop") return finish();
  const puzzle = event.submitter?.closest("fieldset") ?? document.activeElement.closest("fieldset");
  save(inputs.filter((input) => pressed === "finish" || puzzle?.contains(input)));
  if (pressed === "finish") askToFinish();
});

byId("go-on").addEventListener("click", (event) => {
  event.preventDefault();
  byId("confirm").hidden = true;
});

for (const input of inputs) {
  const label = input.dataset.label;
  const note = () => {
    const isSent = input.value === sentText(label);
    change(({ drafts }) => (isSent ? delete drafts[label] : (drafts[label] = input.value)));
  };
  // On a slow line, typing may begin before this script has come.
  if (input.value !== form.elements[`was:${label}`].value) note();
  input.addEventListener("input", () => {
    typedIn.add(input);
    overtaken.delete(label);
    note();
    draw();
  });
  input.addEventListener("blur", () => (savesFreely && document.hasFocus() ? save([input]) : draw()));
}

addEventListener("beforeunload", (event) => !canKeep && inputs.some(isUnsaved) && event.preventDefault());
addEventListener("online", flush);
addEventListener("storage", draw);
document.addEventListener("visibilitychange", () => document.hidden || poll());
setInterval(drawClock, 250);
setInterval(() => unsent().outbox.length > 0 && flush(), RETRY);
setInterval(poll, POLL);
draw();
flush().then(poll);
