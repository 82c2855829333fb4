// The round's text while it is edited. The server makes each change to it, and nothing is written
// until it is saved. What is not saved outlives a reload.
import { byId, call, keeper, make } from "./desk.js";

const { href, storage } = byId("editor").dataset;
const kept = keeper(`draft ${storage}`);

/** `view` is the server's last word on `text`. The editor sets `show`. */
export const draft = { text: null, view: null, show() {} };
/** That of the file's text from which this one was made. */
let digest = null;
let isSaved = true;
let queue = Promise.resolve();
const history = [];

/** One after another, so that each change starts from the last. */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

export const complain = (error) => (byId("trouble").textContent = error.message);

function showState(words) {
  kept.set(isSaved ? null : { text: draft.text, digest });
  byId("undo").disabled = history.length === 0;
  byId("save").disabled = isSaved;
  byId("saved").replaceChildren(...(words ?? [isSaved ? "" : "Not saved yet."]));
}

async function ask(request) {
  const { at, example } = draft.view ?? {};
  const sent = draft.text;
  const view = await call(`${href}/draft`, { text: sent, at, example, ...request });
  // Typing in the text may have gone on meanwhile, and gets its own turn.
  if (draft.text !== sent) return;
  if (draft.view && view.text !== draft.view.text && !request.isUndo) history.push({ text: draft.view.text });
  // Going back past an edit that was made elsewhere would overwrite it, and so must ask.
  if (request.text === null && view.filed.digest !== digest) history.forEach((it) => (it.digest ??= digest));
  [draft.text, draft.view, isSaved] = [view.text, view, view.filed.is_same];
  if (isSaved) digest = view.filed.digest;
  byId("trouble").textContent = "";
  showState();
  draft.show(view);
}

/** `make` gives the request, once it is its turn. */
export const update = (make = () => ({})) => inTurn(() => ask(make(draft.view)));

/** For text that was typed, and that the server has not seen yet. */
export function typed(text = draft.text) {
  [draft.text, isSaved] = [text, false];
  showState();
}

async function write(force) {
  const { text } = draft;
  showState(["Saving…"]);
  const reply = await call(`${href}/puzzles`, { text, digest, force });
  byId("clash").hidden = !reply.is_clash;
  if (reply.is_clash) return showState();
  digest = reply.digest;
  await ask({});
  const next = make("a", { href: `${href}/desk` }, reply.is_waiting ? "Confirm it on the desk" : "Go on at the desk");
  const isSound = draft.view.known?.faults.every((it) => !it.is_error);
  const words = reply.is_waiting ? "Saved, but the round is under way. " : isSound ? "Saved. " : "Saved, but the round is not ready yet. ";
  showState([words, reply.kept ? `Their text is in ${reply.kept}. ` : "", next]);
}

function save(force) {
  // A box that is being typed in gives up its text when it is left.
  const box = document.activeElement;
  box?.blur();
  box?.focus();
  inTurn(() => write(force)).catch((error) => (showState(), complain(error)));
}

function undo() {
  const earlier = history.pop();
  digest = earlier?.digest ?? digest;
  return { text: earlier?.text ?? draft.text, isUndo: true };
}

function load() {
  byId("clash").hidden = true;
  return update(() => ({ text: null }));
}

export async function start() {
  const earlier = kept.get();
  await load();
  if (!earlier || earlier.text === draft.text) return;
  const filed = digest;
  ({ text: draft.text, digest } = earlier);
  await update();
  showState([filed === digest ? "These changes of yours were not saved yet." : "These are unsaved changes of yours, to an earlier text. Undo shows the round as it is saved."]);
}

byId("save").addEventListener("click", () => save(false));
byId("keep-mine").addEventListener("click", () => save(true));
byId("take-theirs").addEventListener("click", () => load().catch(complain));
byId("undo").addEventListener("click", () => update(undo).catch(complain));
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey)) return;
  const isInGrid = event.target.matches(".cell, :not(input, textarea)");
  if (event.key === "s") save(false);
  else if (event.key === "z" && isInGrid) byId("undo").click();
  else return;
  event.preventDefault();
});
// An edit made elsewhere shows up, unless there is something of our own to lose.
addEventListener("focus", () => draft.view && update(() => (isSaved ? { text: null } : {})).catch(() => {}));
addEventListener("beforeunload", (event) => !isSaved && event.preventDefault());
