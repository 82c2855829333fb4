// Adds search, filters and sorting to a table that already reads well without them. All that the
// reader has chosen, and their place, is kept after the # of the address, which works from a folder too.
"use strict";

const FILTERS = ["country", "team", "category"];
// For these, the best is the lowest.
const RISING = ["rank", "official_rank", "final_rank", "playoff_seed", "playoff_start", "elapsed", "finished"];
// Laying out a thousand rows at each key press would stall a phone, so they come as one scrolls.
const BATCH = 100;
// A table up to this long is listed whole.
const LONGEST_WHOLE = 300;
/** The letters that Unicode does not take apart into a plain letter and an accent. */
const SPELT = { æ: "ae", œ: "oe", þ: "th", ð: "d", đ: "d", ø: "o", ł: "l", ħ: "h", ŧ: "t", ŋ: "n", ə: "e", ı: "i", ß: "ss", ς: "σ" };
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: "base" });

/** Text without case, accents or apostrophes, so that "zoe" finds "Zoë" and "obrien" finds "O’Brien". */
function plain(text) {
  const bare = text.replace(/['’‘ʼʻ`´]/g, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/\P{ASCII}/gu, (letter) => SPELT[letter] ?? letter).replace(/\p{Pd}/gu, " ");
}

/** A cell's own text, without what stands beside a name. */
function text(cell) {
  return (cell.classList.contains("name") ? cell.firstChild : cell)?.textContent ?? "";
}

/** A cell's points, share or h:mm:ss as a number. A sign counts as 0, and nothing as null. */
function number(cell) {
  const shown = cell.textContent;
  if (shown === "" || cell.classList.contains("muted") && !/\d/.test(shown)) return null;
  return shown.split(":").reduce((sum, part) => sum * 60 + (parseFloat(part) || 0), 0);
}

const chosen = () => new URLSearchParams(location.hash.slice(1));

/** Puts choices into the address, and takes out the empty ones. Back still leaves the page. */
function remember(changes) {
  const choices = chosen();
  for (const [name, value] of Object.entries(changes)) {
    if (value) choices.set(name, value);
    else choices.delete(name);
  }
  const hash = String(choices) && `#${choices}`;
  if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
  // The browser's own memory of the place is in pixels, and the rows may not be listed yet.
  history.scrollRestoration = choices.has("at") ? "manual" : "auto";
}

/** Makes the headings buttons. Returns a function that puts rows in the order that the address asks for. */
function addSorting(heads, changed) {
  for (const head of heads) {
    const button = document.createElement("button");
    button.append(...head.childNodes);
    head.append(button);
    const orders = ["ascending", "descending"];
    if (!head.classList.contains("text") && !RISING.includes(head.dataset.column)) orders.reverse();
    head.addEventListener("click", () => {
      changed({ sort: head.dataset.column, order: orders[head.ariaSort === orders[0] ? 1 : 0] });
    });
  }
  const rank = heads.findIndex((head) => head.dataset.column === "rank");
  return (rows, choices) => {
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    const head = heads.find((head) => head.dataset.column === choices.get("sort"));
    if (!head) return rows;
    const [isText, direction] = [head.classList.contains("text"), choices.get("order") === "descending" ? -1 : 1];
    head.setAttribute("aria-sort", direction < 0 ? "descending" : "ascending");
    const compare = isText ? collator.compare : (a, b) => a - b;
    const keyed = rows.map((row) => ({
      row,
      key: isText ? text(row.cells[head.cellIndex]) || null : number(row.cells[head.cellIndex]),
      isDisqualified: row.cells[rank]?.classList.contains("bad") ?? false,
    }));
    // The disqualified and empty cells go last either way, and equals keep their places.
    keyed.sort((a, b) =>
      a.isDisqualified - b.isDisqualified ||
      (a.key === null) - (b.key === null) ||
      (a.key === null ? 0 : direction * compare(a.key, b.key)));
    return keyed.map(({ row }) => row);
  };
}

/** Adds a menu of the column's values, and returns it with the test that a row must pass. */
function addFilter(head, rows, say) {
  const name = head.dataset.column;
  const values = (row) => (name === "category" ? [...row.cells[head.cellIndex].children] : [row.cells[head.cellIndex]]).map(text);
  const distinct = new Map(rows.flatMap(values).reverse().map((value) => [value.toLowerCase(), value]));
  const select = Object.assign(document.createElement("select"), { name, autocomplete: "off" });
  select.setAttribute("aria-label", say("filter", { column: head.textContent }));
  select.append(new Option(say(name), ""));
  for (const value of [...distinct.values()].filter(Boolean).sort(collator.compare)) select.append(new Option(value, value));
  const passes = (row) => !select.value || values(row).some((value) => value.toLowerCase() === select.value.toLowerCase());
  return { select, passes };
}

/** Adds the search and the filters. Returns a function that gives the rows that the address asks for. */
function addTools(tools, heads, rows, changed) {
  const words = JSON.parse(tools.dataset.words);
  const say = (id, values = {}) => words[id].replace(/\{(\w+)\}/g, (gap, name) => values[name] ?? gap);
  const [search, count] = tools.children;
  const texts = heads.filter((head) => head.classList.contains("text"));
  const filters = texts.slice(1).filter((head) => FILTERS.includes(head.dataset.column))
    .map((head) => addFilter(head, rows, say))
    .filter(({ select }) => select.length > 1);
  for (const { select } of filters) {
    select.addEventListener("change", () => changed({ [select.name]: select.value }));
    count.before(select);
  }
  search.addEventListener("input", () => changed({ q: search.value }));
  tools.hidden = false;

  const plainCells = new WeakMap();
  const plainCell = (cell) => plainCells.get(cell) ?? plainCells.set(cell, plain(text(cell))).get(cell);
  return (choices) => {
    if (search.value !== (choices.get("q") ?? "")) search.value = choices.get("q") ?? "";
    for (const { select } of filters) {
      select.value = choices.get(select.name) ?? "";
      // A shared link may name a value that the table no longer has.
      if (select.selectedIndex < 0) select.value = "";
    }
    const wanted = plain(search.value).split(/\s+/).filter(Boolean);
    // Where their column is hidden, a team's members stand below its name.
    const shown = texts.filter((head) => head.offsetParent || head.dataset.column === "members");
    const found = rows.filter((row) =>
      filters.every(({ passes }) => passes(row)) &&
      wanted.every((word) => shown.some((head) => plainCell(row.cells[head.cellIndex]).includes(word))));
    // The filters are named because a printed page has no menus.
    const names = filters.map(({ select }) => select.value && `${select.value}: `).join("");
    const words = found.length === 0 ? say("nobody") : say("found", { found: found.length, all: rows.length });
    count.value = found.length === rows.length ? "" : names + words;
    return found;
  };
}

/** Returns a function that lists some rows in `body`, at least `least` at once and then a batch at a time. */
function lister(body, grown) {
  let waiting = [];
  const nearEnd = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && listMore(BATCH),
    { rootMargin: "1000px" },
  );
  function listMore(count) {
    nearEnd.disconnect();
    for (const row of waiting.splice(0, count)) body.append(row);
    if (waiting.length > 0) nearEnd.observe(body.lastElementChild);
    grown();
  }
  // Printing, the browser's own Find and the End key need every row.
  addEventListener("beforeprint", () => listMore(Infinity));
  addEventListener("keydown", (event) => {
    const isFind = event.key === "F3" || (event.ctrlKey || event.metaKey) && event.code === "KeyF";
    if (isFind || event.key === "End" && !event.target.matches("input")) listMore(Infinity);
  });
  return (rows, least) => {
    waiting = [...rows];
    body.replaceChildren();
    listMore(rows.length > LONGEST_WHOLE ? least + BATCH : Infinity);
  };
}

/** Hides the puzzles' columns, and then all that are not needed, until the table fits. */
function fit(section, table) {
  const [box, all] = [table.parentElement, section.querySelector(".all-columns input")];
  const fits = () => table.offsetWidth <= box.clientWidth;
  const showsAll = all.checked;
  all.checked = false;
  while (!fits() && section.dataset.fold < 2) section.dataset.fold++;
  all.checked = showsAll;
  // Headings can stay in view only while the table needs no scroll bar of its own.
  box.classList.toggle("fits", fits());
}

/** The number of the first row in view, from 1, or 0 unless the table is at the top of the window. */
function place(table) {
  const top = Math.max(0, table.tHead.rows[0].cells[0].getBoundingClientRect().bottom);
  if (table.getBoundingClientRect().top >= 0) return 0;
  return [...table.tBodies[0].rows].findIndex((row) => row.getBoundingClientRect().bottom > top + 2) + 1;
}

function enliven(section) {
  const [table, tools, all] = ["table", ".tools", ".all-columns input"].map((it) => section.querySelector(it));
  const [heads, rows] = [[...table.tHead.rows[0].cells], [...table.tBodies[0].rows]];
  const list = lister(table.tBodies[0], () => fit(section, table));
  const sorted = addSorting(heads, changed);
  const found = tools ? addTools(tools, heads, rows, changed) : () => rows;

  function show() {
    const choices = chosen();
    const at = Math.max(0, parseInt(choices.get("at")) || 0);
    all.checked = choices.has("all");
    list(sorted(found(choices), choices), at);
    const row = table.tBodies[0].rows[at - 1];
    const headings = table.closest(".fits") ? table.tHead.offsetHeight : 0;
    if (row) scrollBy(0, row.getBoundingClientRect().top - headings);
  }

  function changed(changes) {
    remember({ ...changes, at: 0 });
    show();
    if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
  }

  // The columns are settled on the first rows of the whole table, since the search goes by them.
  section.dataset.fold = 0;
  list(rows, 0);
  show();
  let [pause, width] = [0, innerWidth];
  const keepPlace = () => remember({ at: place(table) });
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(keepPlace, 150);
  });
  addEventListener("click", (event) => event.target.closest("a") && keepPlace(), true);
  addEventListener("hashchange", show);
  addEventListener("resize", () => {
    // A phone's height changes whenever its address bar hides.
    if (innerWidth === width) return;
    [width, section.dataset.fold] = [innerWidth, 0];
    fit(section, table);
    show();
  });
  all.addEventListener("change", () => changed({ all: all.checked && "columns" }));
}

// The style sheet hides a long table's later rows until they have been taken into hand.
document.documentElement.classList.add("loading");
addEventListener("DOMContentLoaded", () => {
  document.documentElement.classList.remove("loading");
  document.querySelectorAll(".sortable").forEach(enliven);
});
