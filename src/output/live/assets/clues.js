// The editor's rules and clues. Every form is made from the manifest's schema, so no rule is named here.
import { focusGrid, highlight } from "./board.js";
import { byId, call, make, quietButton } from "./desk.js";

const { definitions } = await call("/assets/round.schema.json");
const isRef = (it, name) => (it?.allOf?.[0] ?? it)?.$ref?.endsWith(`/${name}`);
const PICKED = ["cells", "places", "map"];

/** Which box a field needs. One that has none can only be written in the text. */
function kindOf(field) {
  const own = field.anyOf?.[0] ?? field;
  const [type] = [own.type].flat();
  if (isRef(own, "cells")) return "cells";
  if (isRef(own, "mark") || own.enum) return "choice";
  if (own.format === "cell-map") return "map";
  if (type !== "array") return { integer: "number", boolean: "tick", string: "text" }[type];
  return isRef(own.items, "cells") ? "places" : { integer: "numbers", string: "words" }[own.items.type];
}

const RULES = definitions.rule.anyOf.filter((it) => it.properties).map(({ description, properties, required }) => {
  const own = Object.entries(properties).filter(([name]) => name !== "type");
  const fields = own.map(([name, it]) => ({ ...it, name, kind: kindOf(it), isNeeded: required.includes(name) }));
  const isWholeGrid = !fields.some((it) => it.isNeeded || PICKED.includes(it.kind));
  return { type: properties.type.const, description, fields, isWholeGrid };
});

/** The editor sets these: the puzzle in hand, and how to change its fields. */
export const editor = { view: null, set: null };
const form = byId("clue");
const jigsaw = make("input", { type: "checkbox" });
let boxes = new Map();
let active = null;
/** The position of the rule that is being changed. */
let changing = null;

const titled = (name) => name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
const chosen = () => RULES.find((it) => it.type === byId("clue-type").value);
const rulesOf = (view) => [view.fields?.rules ?? []].flat().map((it) => (typeof it === "string" ? { type: it } : it));
const shown = (value) => (Array.isArray(value) ? value.map(shown).join("; ") : typeof value === "object" ? JSON.stringify(value) : String(value));
const pickedBoxes = () => [...boxes].filter(([field]) => PICKED.includes(field.kind));
const showPicks = () => highlight(pickedBoxes().map(([, box]) => box.value).join(" "));

function activate(field) {
  active = field;
  for (const [own, box] of boxes) box.classList.toggle("active", own === field);
}

function makeBox(field) {
  if (field.kind === "tick") return make("input", { type: "checkbox" });
  if (field.kind === "choice") {
    const values = field.enum ?? definitions.shape.enum;
    return make("select", {}, make("option", { value: "" }, field.isNeeded ? "Choose…" : "As usual"), values.map((it) => make("option", {}, it)));
  }
  const placeholder = PICKED.includes(field.kind) ? "Click or drag in the grid" : String(field.default ?? "");
  const box = make("input", { autocomplete: "off", placeholder, inputMode: field.kind === "number" ? "numeric" : "text", oninput: showPicks });
  if (PICKED.includes(field.kind)) box.addEventListener("focus", () => activate(field));
  return box;
}

function showForm() {
  const rule = chosen();
  const fields = rule?.fields.filter((it) => it.kind) ?? [];
  const isTextOnly = rule?.fields.some((it) => it.isNeeded && !it.kind);
  boxes = new Map(fields.map((field) => [field, makeBox(field)]));
  const label = ([field, box]) => {
    const words = field.kind === "map" ? "Pick the cells of one region, add it, and go on to the next." : `${field.description}${field.format === "cell-pairs" ? " Click two cells for each." : ""}`;
    const more = field.kind === "places" && !field.format && quietButton("Then another", () => ((box.value += "; "), activate(field)));
    const className = ["number", "choice"].includes(field.kind) ? "setting" : "setting whole";
    return make("div", { className }, make("label", {}, field.kind === "tick" ? [box, ` ${titled(field.name)}`] : [titled(field.name), box]), make("small", {}, words, " ", more));
  };
  byId("clue-fields").replaceChildren(...(isTextOnly ? [] : [...boxes].map(label)));
  if (fields.some((it) => it.kind === "map")) byId("clue-fields").append(make("label", { className: "whole" }, jigsaw, " The regions take the place of the boxes, as in a jigsaw"));
  jigsaw.checked = editor.view.fields?.boxes === "none" || !rulesOf(editor.view).some((it) => it.type === rule?.type);
  byId("clue-means").textContent = `${rule?.description ?? ""}${isTextOnly ? " Write this one in the text." : ""}`;
  byId("clue-add").parentElement.hidden = !rule || isTextOnly;
  const earlier = rule && rulesOf(editor.view).findLast((it) => it.type === rule.type);
  for (const [field, box] of boxes) if (field.kind === "tick") box.checked = earlier?.[field.name] === true;
  startAgain();
}

/** What is the same from one clue to the next stays. */
function startAgain() {
  for (const [field, box] of boxes) if (!["tick", "choice", "text"].includes(field.kind)) box.value = "";
  const isPlaces = active?.kind === "places" && boxes.has(active);
  activate(isPlaces ? active : pickedBoxes()[0]?.[0]);
  changing = null;
  byId("clue-add").textContent = "Add the clue";
  byId("clue-fault").textContent = "";
  showPicks();
}

/** Adds cells to a box, or takes out one that it has. */
export function toggle(box, names, onlyAdds) {
  const places = box.value.split(";").map((it) => it.split(/\s+/).filter(Boolean));
  const own = places.at(-1);
  if (names.length > 1) own.splice(0, own.length, ...names);
  else if (!own.includes(names[0])) own.push(names[0]);
  else if (!onlyAdds) own.splice(own.indexOf(names[0]), 1);
  box.value = places.map((it) => it.join(" ")).join("; ");
}

export function pick(names, onlyAdds) {
  if (!active) return byId("clue-type").focus();
  const lists = pickedBoxes().filter(([field]) => field.kind === "cells" && field.isNeeded);
  if (onlyAdds && lists.some(([, box]) => box.value.split(" ").includes(names[0]))) return;
  toggle(boxes.get(active), names, onlyAdds);
  // Of two lists, such as an arrow's circle and its shaft, the first is most often one cell.
  const next = lists[lists.findIndex(([field]) => field === active) + 1];
  if (next && lists[0][0] === active && !next[1].value) activate(next[0]);
  showPicks();
}

export const toFigure = () => [...boxes].find(([field]) => ["number", "numbers"].includes(field.kind))?.[1].focus();
export const submit = () => chosen() && form.requestSubmit();

function valueIn(field, box) {
  const text = box.value.trim();
  const number = (it) => (/^\d{1,15}$/.test(it) ? Number(it) : it);
  const pieces = (signs) => text.split(signs).map((it) => it.trim()).filter(Boolean);
  if (field.kind === "tick") return box.checked || null;
  if (!text) return null;
  if (field.format === "cell-pairs") return pieces(";").flatMap((it) => it.match(/\S+(\s+\S+)?/g));
  return { number: number(text), numbers: pieces(/[\s,;]+/).map(number), words: pieces(/[\s;]+/), places: pieces(";") }[field.kind] ?? text;
}

/** The map with a new letter on the picked cells. */
function painted(map, picks, grid) {
  const old = [...(map ?? "").replace(/\s/g, "")];
  const names = new Set(picks.split(/\s+/));
  const kept = grid.cells.map((cell, at) => (names.has(cell.name) ? null : (old[at] ?? ".")));
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"].find((it) => !kept.includes(it));
  return kept.map((it, at) => (it ?? letter) + (Math.floor(grid.cells[at + 1]?.y) === Math.floor(grid.cells[at].y) ? "" : "\n")).join("");
}

/** The changes that add the form's clue. Dots and the like join the rule that has the others. */
function addition(view) {
  const [rule, all] = [chosen(), rulesOf(view)];
  const own = Object.fromEntries([["type", rule.type], ...[...boxes].map(([field, box]) => [field.name, valueIn(field, box)])]);
  const fields = [...boxes.keys()];
  const isPlaces = (it) => (it.kind === "places" && !it.minItems) || it.kind === "map";
  const isAlike = (other) => other.type === rule.type && fields.every((it) => isPlaces(it) || it.kind === "tick" || (other[it.name] ?? null) === own[it.name]);
  const at = changing ?? (fields.some(isPlaces) && all.some(isAlike) ? all.findIndex(isAlike) : all.length);
  for (const { name, kind } of fields.filter(isPlaces)) {
    const earlier = changing === null ? all[at]?.[name] : null;
    if (kind === "map") own[name] = painted(earlier, own[name] ?? "", view.grid);
    else if (earlier) own[name] = [earlier, own[name] ?? []].flat();
  }
  const isChanged = fields.some((it) => it.kind === "map") && jigsaw.checked !== (view.fields.boxes === "none");
  const ofBoxes = isChanged ? [["boxes", jigsaw.checked ? "none" : null]] : [];
  // Fields that have no box here stay as they were.
  return [[`rules.${at}`, { ...all[at], ...own, ...(typeof all[at]?.mark === "object" ? { mark: all[at].mark } : {}) }], ...ofBoxes];
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const lacking = [...boxes].find(([field, box]) => field.isNeeded && valueIn(field, box) === null);
  if (lacking) {
    byId("clue-fault").textContent = `“${titled(lacking[0].name)}” is still empty.`;
    return lacking[1].focus();
  }
  try {
    await editor.set(addition, true);
    startAgain();
    focusGrid();
  } catch (error) {
    byId("clue-fault").textContent = error.message;
  }
});

function change(rule, at) {
  byId("clue-type").value = rule.type;
  showForm();
  for (const [field, box] of boxes) {
    if (field.kind === "tick") box.checked = rule[field.name] === true;
    else box.value = field.kind === "cells" ? [rule[field.name] ?? []].flat().join(" ") : shown(rule[field.name] ?? "");
  }
  changing = at;
  byId("clue-add").textContent = "Change the clue";
  showPicks();
  form.scrollIntoView({ block: "nearest" });
}

function clueLine(rule, at) {
  const { type, ...fields } = rule;
  const words = Object.entries(fields).map(([name, it]) => (name === "cells" ? shown(it) : `${name.replace("_", " ")} ${shown(it)}`)).join(" · ");
  const hasForm = RULES.find((it) => it.type === type)?.fields.every((it) => it.kind && it.kind !== "map");
  const remove = () => (startAgain(), editor.set(() => [[`rules.${at}`, null]]));
  const line = make("li", {}, make("span", {}, make("b", {}, titled(String(type ?? "?"))), ` ${words}`), hasForm && quietButton("Change", () => change(rule, at)), quietButton("Take out", remove));
  return Object.assign(line, { onpointerenter: () => highlight(words), onpointerleave: showPicks });
}

const ticks = RULES.filter((it) => it.isWholeGrid).map(({ type, description }) => {
  const onchange = ({ target }) => {
    startAgain();
    editor.set((view) => {
      const at = rulesOf(view).findIndex((it) => it.type === type);
      return target.checked === at >= 0 ? [] : [[`rules.${at >= 0 ? at : rulesOf(view).length}`, target.checked ? type : null]];
    });
  };
  const box = make("input", { type: "checkbox", value: type, onchange });
  byId("whole-grid").append(make("label", { className: "tick" }, box, ` ${titled(type)} `, make("small", {}, description)));
  return box;
});

export function show(view, isOtherPuzzle) {
  editor.view = view;
  const all = rulesOf(view);
  for (const box of ticks) box.checked = all.some((it) => it.type === box.value);
  byId("clues").replaceChildren(...all.flatMap((it, at) => (ticks.some((box) => box.value === it.type) ? [] : clueLine(it, at))).reverse());
  if (isOtherPuzzle) showForm();
  showPicks();
}

const choices = RULES.filter((it) => !it.isWholeGrid).map((it) => make("option", { value: it.type }, titled(it.type)));
byId("clue-type").append(make("option", { value: "" }, "Choose its kind…"), ...choices);
byId("clue-type").addEventListener("change", showForm);
byId("clue-clear").addEventListener("click", startAgain);
