// Adds search, filters and sorting to a table that already reads well without them.
"use strict";

const FILTERS = { country: "All countries", team: "All teams", category: "All categories" };
// For these, the best is the lowest.
const RISING = ["rank", "official_rank", "final_rank", "playoff_seed", "playoff_start", "elapsed", "finished"];
// Laying out a thousand rows at each key press would stall a phone, so they come as one scrolls.
const BATCH = 100;
// Until the first search or sort, a table up to this long stays whole.
const LONGEST_WHOLE = 300;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Text without case or accents, so that "zoe" finds "Zoë". */
function plain(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const unaccented = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", ς: "σ" };
  return bare.replace(/[łøđıßς]/g, (letter) => unaccented[letter]);
}

/** A cell's points, share or h:mm:ss as a number. A sign counts as 0, and nothing as null. */
function number(cell) {
  const text = cell.textContent;
  if (text === "" || cell.classList.contains("muted") && !/\d/.test(text)) return null;
  return text.split(":").reduce((sum, part) => sum * 60 + (parseFloat(part) || 0), 0);
}

function addSorting(heads, rows, changed) {
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.append(...head.childNodes);
    head.append(button);
    const isText = head.classList.contains("text");
    const first = isText || RISING.includes(head.dataset.column) ? "ascending" : "descending";
    const second = first === "ascending" ? "descending" : "ascending";
    head.addEventListener("click", () => {
      const order = head.getAttribute("aria-sort") === first ? second : first;
      heads.forEach((other) => other.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", order);
      for (const row of rows) {
        const cell = row.element.cells[column];
        row.key = isText ? cell.textContent || null : number(cell);
      }
      const compare = isText ? collator.compare : (a, b) => a - b;
      const direction = order === "ascending" ? 1 : -1;
      // Empty cells go last either way, and equals keep their places.
      rows.sort((a, b) =>
        (a.key === null) - (b.key === null) ||
        (a.key !== null && direction * compare(a.key, b.key)) ||
        a.place - b.place);
      changed();
    });
  });
}

/** Adds a menu of the column's values, and returns the test that a row must pass. */
function addFilter(name, column, rows, before, changed) {
  const values = new Map();
  for (const row of rows) {
    const text = row.element.cells[column].textContent;
    const own = (name === "category" ? text.split(";") : [text]).map((value) => value.trim());
    row[name] = own.map((value) => value.toLowerCase());
    own.forEach((value, at) => value && !values.has(row[name][at]) && values.set(row[name][at], value));
  }
  const select = document.createElement("select");
  select.name = name;
  select.setAttribute("aria-label", `Filter by ${name}`);
  select.append(new Option(FILTERS[name], ""));
  for (const value of [...values.values()].sort(collator.compare)) select.append(new Option(value));
  select.addEventListener("change", changed);
  if (values.size > 0) before.before(select);
  const chosen = () => select.value && select.selectedOptions[0].textContent;
  return { chosen, passes: (row, value) => row[name].includes(value.toLowerCase()) };
}

/** Returns a function that lists some rows in `body`, a batch at a time. */
function lister(body) {
  let waiting = [];
  const nearEnd = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && listMore(BATCH),
    { rootMargin: "1000px" },
  );
  function listMore(count) {
    nearEnd.disconnect();
    for (const row of waiting.splice(0, count)) body.append(row.element);
    if (waiting.length > 0) nearEnd.observe(body.lastElementChild);
  }
  // Printing, the browser's own Find and the End key need every row.
  addEventListener("beforeprint", () => listMore(Infinity));
  addEventListener("keydown", (event) => {
    const isFind = event.key === "F3" || (event.ctrlKey || event.metaKey) && event.code === "KeyF";
    if (isFind || event.key === "End" && !event.target.matches("input")) listMore(Infinity);
  });
  return (rows) => {
    waiting = [...rows];
    body.replaceChildren();
    listMore(BATCH);
  };
}

function addTools(tools, heads, rows, list) {
  const texts = heads.filter((head) => head.classList.contains("text")).map((head) => head.cellIndex);
  for (const row of rows) {
    row.text = plain(texts.map((column) => row.element.cells[column].textContent).join(" "));
  }
  const search = tools.querySelector("input");
  const count = tools.querySelector("output");
  const filters = heads
    .filter((head) => head.cellIndex !== texts[0] && Object.hasOwn(FILTERS, head.dataset.column))
    .map((head) => addFilter(head.dataset.column, head.cellIndex, rows, count, show));

  function show() {
    const words = plain(search.value).split(/\s+/);
    const chosen = filters.map((filter) => [filter, filter.chosen()]).filter(([, value]) => value);
    const found = rows.filter((row) =>
      words.every((word) => row.text.includes(word)) &&
      chosen.every(([filter, value]) => filter.passes(row, value)));
    list(found);
    // The filters are named because a printed page has no menus.
    const names = chosen.map(([, value]) => `${value}: `).join("");
    count.value =
      found.length === rows.length ? ""
      : found.length === 0 ? `${names}nobody matches`
      : `${names}${found.length} of ${rows.length}`;
  }

  tools.hidden = false;
  search.addEventListener("input", show);
  // Going back to the page restores the search after this script has run.
  addEventListener("pageshow", (event) => !event.persisted && search.value && show());
  return show;
}

function enliven(table, tools) {
  const heads = [...table.tHead.rows[0].cells];
  const rows = [...table.tBodies[0].rows].map((element, place) => ({ element, place }));
  const list = lister(table.tBodies[0]);
  const show = tools ? addTools(tools, heads, rows, list) : () => list(rows);
  addSorting(heads, rows, show);
  if (rows.length > LONGEST_WHOLE) show();
}

// The style sheet hides a long table's later rows until they have been taken into hand.
document.documentElement.classList.add("loading");
addEventListener("DOMContentLoaded", () => {
  document.documentElement.classList.remove("loading");
  for (const section of document.querySelectorAll(".sortable")) {
    const table = section.querySelector("table");
    enliven(table, section.querySelector(".tools"));
    // Headings can stay in view only while the table needs no scroll bar of its own.
    const box = table.parentElement;
    const fit = new ResizeObserver(() => box.classList.toggle("fits", table.offsetWidth <= box.clientWidth));
    fit.observe(table);
    fit.observe(box);
  }
});
