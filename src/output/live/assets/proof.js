// The editor's proof of the puzzle in hand, and its faults in words.
import { showSolutions } from "./board.js";
import { byId, call, make, quietButton } from "./desk.js";

const PAUSE = 200;
const VERDICTS = {
  unique: "✓ Proven: it has exactly one solution.",
  optimal: "✓ The best claim is proven.",
  unproven: "Not proven: it is taken as you give it.",
  multiple: "It has more than one solution. Two of them differ in the cells that show two digits.",
  none: "It has no solution.",
  mismatch: "Its solution is not the one that its text gives.",
  undecided: "It is not proven: the search was stopped.",
};
const box = byId("proof");
const path = `${byId("editor").dataset.href}/draft/proof`;

/** The editor says how to go to a line of the text, and is told each result. */
export const hooks = { toLine() {}, proven() {} };
export const passes = (status) => ["unique", "optimal", "unproven"].includes(status);

let asked = "";
let timer = null;
let solutions = [];
/** One at a time: the server stops a proof when the next comes, so they must arrive in order. */
let running = null;

export function faultBox(fault, isBrief) {
  const details = fault.details.length > 0 && make("pre", {}, fault.details.join("\n"));
  const place = fault.line && !isBrief && quietButton(`Line ${fault.line}`, () => hooks.toLine(fault.line));
  const words = make("p", {}, make("b", {}, fault.cause), ` ${fault.hint ?? ""} `, place);
  return make("div", { className: fault.is_error ? "fault" : "fault mild" }, words, details);
}

function tell(words, tone, ...more) {
  box.className = `proof ${tone}`;
  byId("findings").replaceChildren();
  box.replaceChildren(make("p", {}, make("b", {}, words), " ", ...more));
}

function showResult(result, view) {
  const fault = view.faults.find((it) => it.is_error);
  if (!result) return tell("No proof yet.", "mild", fault?.cause, " ", fault?.line && quietButton(`Line ${fault.line}`, () => hooks.toLine(fault.line)));
  const again = result.status === "undecided" && quietButton("Try again", () => prove(view, true));
  const key = result.key.length > 0 && make("span", { className: "key" }, result.key.map(([label, text]) => make("span", {}, `${label} `, make("code", {}, text))));
  tell(VERDICTS[result.status], passes(result.status) ? "fine" : "mild", again, key);
  // The grid shows two solutions better than words do.
  const isSaid = (fault) => fault.is_error && (result.status === "multiple" || result.was_stopped);
  const findings = result.faults.filter((it) => !isSaid(it));
  byId("findings").replaceChildren(...findings.map((it) => faultBox(it, true)));
  const weak = findings.some((it) => it.cause.includes("weak key"));
  if (weak) box.firstElementChild.append(make("span", { className: "warning" }, "Its key is weak: see below."));
  solutions = result.solutions;
  paint();
  hooks.proven(view, result.status);
}

export const paint = () => showSolutions(solutions, byId("show-solution").checked);

export function prove(view, isForced) {
  const request = { text: view.text, at: view.at, example: view.example };
  const own = JSON.stringify(request);
  if (own === asked && !isForced) return;
  [asked, solutions] = [own, []];
  paint();
  clearTimeout(timer);
  if (!view.fields) return box.replaceChildren();
  const stop = () => call(path, {}).catch(() => {});
  tell("Proving…", "", quietButton("Stop", stop));
  timer = setTimeout(async () => {
    while (running) await Promise.all([stop(), Promise.race([running, new Promise((done) => setTimeout(done, 500))])]);
    if (asked !== own) return;
    running = call(path, request).then(
      (result) => asked === own && showResult(result, view),
      (error) => asked === own && tell(error.message, "mild", quietButton("Try again", () => prove(view, true))),
    );
    await running;
    running = null;
  }, PAUSE);
}

byId("show-solution").addEventListener("change", paint);
