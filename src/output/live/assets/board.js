// The editor's grid: the server's picture, with a box on each cell and an arrow beside each line.
import { byId, make } from "./desk.js";

const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In cells. The key's arrows and most outside clues fit, so that the grid stays still as they come. */
const [LEAD, TRAIL] = [1.7, 1];
const frame = byId("board");
const picture = make("img", { alt: "" });

let grid = null;
let form = "";
let boxes = [];
let parts = [];
let isDragging = false;

/** The editor says what a typed symbol, a picked cell, a picked line and other keys do. */
export const on = { type() {}, pick() {}, line() {}, enter() {}, figure() {}, complain() {} };
let mode = "digits";

function focusOn(at) {
  boxes[Math.max(0, Math.min(at, boxes.length - 1))].focus();
}

/** The symbols and gaps in a text, from one cell on. */
function type(at, text) {
  const symbolOf = (sign) => grid.symbols.find((it) => it.toUpperCase() === sign.toUpperCase()) ?? (".0_".includes(sign) ? "" : null);
  const typed = text === " " ? [""] : [...text].map(symbolOf).filter((it) => it !== null);
  typed.slice(0, boxes.length - at).forEach((symbol, step) => on.type(at + step, symbol));
  focusOn(at + typed.length);
}

/** A whole grid, from a spreadsheet or as text. It is taken only if it has just as many cells. */
function paste(text) {
  const symbolOf = (sign) => grid.symbols.find((it) => it.toUpperCase() === sign.trim().toUpperCase());
  const withGaps = (gaps) => [...text].filter((it) => symbolOf(it) || gaps.includes(it));
  const cells = text.replace(/\r?\n$/, "").split(/\r?\n|\t/);
  const readings = [cells.every((it) => it.trim().length <= 1) ? cells : [], withGaps(".0_"), withGaps(".0_-xX*?")];
  const signs = readings.find((it) => it.length === boxes.length);
  if (signs) signs.forEach((sign, at) => on.type(at, symbolOf(sign) ?? ""));
  else on.complain(new Error(`That is not a whole grid of ${boxes.length} cells. Write a dot for each empty one, and check the size.`));
}

function onKey(event, at) {
  const { key } = event;
  const [move, own] = [MOVES[key], grid.cells[at]];
  if (event.ctrlKey || event.metaKey) return;
  if (move) {
    const way = (it) => (it.x - own.x) * move[0] + (it.y - own.y) * move[1];
    const isInLine = (it) => way(it) > 0.1 && Math.abs((it.x - own.x) * move[1] + (it.y - own.y) * move[0]) < 0.45;
    const [next] = grid.cells.filter(isInLine).sort((a, b) => way(a) - way(b));
    if (next) focusOn(grid.cells.indexOf(next));
  } else if (mode === "digits" && (key === "Backspace" || key === "Delete")) {
    const place = key === "Backspace" && !own.given ? Math.max(0, at - 1) : at;
    on.type(place, "");
    focusOn(place);
  } else if (mode !== "digits" && key === " ") {
    on.pick([own.name]);
  } else if (mode !== "digits" && key === "Enter") {
    on.enter();
  } else {
    // The key itself then lands in the box that has the focus.
    if (mode === "clues" && /^\d$/.test(key)) on.figure();
    return;
  }
  event.preventDefault();
}

function cellBox(cell, at) {
  const box = make("input", { className: "cell", ariaLabel: cell.name, autocomplete: "off", tabIndex: at === 0 ? 0 : -1 });
  box.addEventListener("keydown", (event) => onKey(event, at));
  box.addEventListener("focus", () => boxes.forEach((other) => (other.tabIndex = other === box ? 0 : -1)));
  box.addEventListener("input", () => {
    const text = box.value;
    box.value = "";
    type(at, text);
  });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    // Up to a row goes in from this cell on, as if typed.
    if (box.readOnly || (text.trim().length <= grid.width && !text.includes("\t"))) return;
    event.preventDefault();
    paste(text);
  });
  box.addEventListener("pointerdown", (event) => {
    isDragging = event.pointerType === "mouse";
    if (mode !== "digits") on.pick([cell.name]);
  });
  // A diagonal drag brushes the corners of other cells, so only a cell's middle counts.
  box.addEventListener("pointermove", (event) => {
    const isInside = Math.hypot(event.offsetX / box.offsetWidth - 0.5, event.offsetY / box.offsetHeight - 0.5) < 0.4;
    if (isDragging && isInside && mode !== "digits") on.pick([cell.name], true);
  });
  return box;
}

/** Beside each row and column, from both ends. */
function lineButtons() {
  const lines = [];
  const add = (name, sign, [x, y], cells, isBackwards) => {
    const names = cells.map((it) => it.name);
    if (isBackwards) names.reverse();
    const onclick = () => on.line(name, names);
    const ariaLabel = isBackwards ? `${name}, backwards` : name;
    lines.push({ element: make("button", { type: "button", className: isBackwards ? "line back" : "line", ariaLabel, onclick }, sign), x, y, side: 0.8 });
  };
  for (let at = 0; at < Math.max(grid.width, grid.height); at += 1) {
    const [row, column] = ["y", "x"].map((axis) => grid.cells.filter((it) => Math.floor(it[axis]) === at));
    if (row.length > 0) add(`row ${at + 1}`, "→", [-0.5, at + 0.5], row, false);
    if (row.length > 0) add(`row ${at + 1}`, "←", [grid.width + 0.5, at + 0.5], row, true);
    if (column.length > 0) add(`column ${at + 1}`, "↓", [at + 0.5, -0.5], column, false);
    if (column.length > 0) add(`column ${at + 1}`, "↑", [at + 0.5, grid.height + 0.5], column, true);
  }
  return lines;
}

export function draw(fresh, freshMode) {
  [grid, mode] = [fresh, freshMode];
  frame.hidden = !grid;
  if (!grid) return;
  const freshForm = grid.cells.map((it) => it.name).join();
  if (freshForm !== form) {
    form = freshForm;
    boxes = grid.cells.map(cellBox);
    parts = [...grid.cells.map((cell, at) => ({ ...cell, element: boxes[at] })), ...lineButtons()];
    frame.replaceChildren(picture, ...parts.map((it) => it.element));
  }
  const [x, y, width, height] = grid.area;
  const [left, top] = [Math.min(x, -LEAD), Math.min(y, -LEAD)];
  const [across, down] = [Math.max(x + width, grid.width + TRAIL) - left, Math.max(y + height, grid.height + TRAIL) - top];
  const put = (element, [x, y, width, height]) => {
    const shares = { left: (x - left) / across, top: (y - top) / down, width: width / across, height: height / down };
    for (const [name, share] of Object.entries(shares)) element.style[name] = `${100 * share}%`;
  };
  frame.style.aspectRatio = across / down;
  frame.style.setProperty("--across", across);
  frame.dataset.mode = mode;
  picture.src = grid.picture;
  put(picture, grid.area);
  for (const { element, x, y, side } of parts) put(element, [x - side / 2, y - side / 2, side, side]);
  for (const box of boxes) {
    box.readOnly = mode !== "digits" || !grid.is_plain;
    box.inputMode = grid.symbols.every((it) => /\d/.test(it)) ? "numeric" : "text";
  }
}

/** Marks the cells that a text names. */
export function highlight(text) {
  const names = new Set(text.split(/[^\w]+/));
  boxes.forEach((box, at) => box.classList.toggle("picked", names.has(grid?.cells[at]?.name)));
}

/** Where two solutions differ, both digits are shown. */
export function showSolutions(solutions, showsAll) {
  const [first, second] = solutions.map((it) => [...it]);
  boxes.forEach((box, at) => {
    const differs = second !== undefined && first[at] !== second[at];
    box.classList.toggle("in-doubt", differs);
    box.placeholder = differs ? `${first[at]}/${second[at]}` : showsAll && first && !grid?.cells[at]?.given ? first[at] : "";
  });
}

export const focusGrid = () => !frame.hidden && boxes.find((box) => box.tabIndex === 0)?.focus();

addEventListener("pointerup", () => (isDragging = false));
