// The projector's page: it keeps current, turns its pages, and counts down on the server's clock.
"use strict";
/* global say */

const POLL = 2000;
const TURN = 10000;
const tables = document.getElementById("tables");
const clocks = document.getElementById("clocks");

/** The server's clock less ours, from the quickest reply so far. */
let offset = Number(document.documentElement.dataset.now) - Date.now();
let quickest = Infinity;
let markup = tables.innerHTML;
let clockMarkup = clocks.innerHTML;
/** Each is a section and some of its rows. */
let pages = [];
let page = 0;
let turning = null;

function time(seconds) {
  const two = (figure) => String(Math.floor(figure) % 60).padStart(2, "0");
  const start = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${two(seconds / 60)}` : Math.floor(seconds / 60);
  return `${start}:${two(seconds)}`;
}

function tick() {
  const secondsTo = (millis) => Math.ceil((millis - Date.now() - offset) / 1000);
  for (const clock of clocks.querySelectorAll("[data-until]")) {
    const left = secondsTo(Number(clock.dataset.until));
    const [running, over] = "isOpening" in clock.dataset ? ["starts-in", "go"] : ["left", "time-up"];
    clock.textContent = left > 0 ? say(running, { time: time(left) }) : say(over);
    clock.classList.toggle("soon", left <= 60);
  }
  const first = Number(clocks.dataset.firstStart);
  for (const start of tables.querySelectorAll("[data-start]")) {
    const left = secondsTo(first + 1000 * start.dataset.start);
    start.textContent = left > 0 ? time(left) : say("go");
    start.parentElement.className = left <= 0 ? "gone" : left <= 10 ? "soon" : "";
  }
  // The play-off's times are read from this clock.
  if (tables.querySelector(".starts")) document.getElementById("page").textContent = time(Math.max(0, -secondsTo(first)));
  document.body.classList.toggle("counting", tables.querySelector(".starts") !== null);
}

/** Cuts each table into as many pages as the screen needs. */
function layOut() {
  const sections = [...tables.querySelectorAll("section")];
  pages = sections.flatMap((section) => {
    sections.forEach((other) => (other.hidden = other !== section));
    const rows = [...section.querySelectorAll("tbody tr")];
    section.style.setProperty("--seats", section.querySelectorAll("li").length);
    if (rows.length === 0) return [{ section, rows }];
    rows.forEach((row) => (row.hidden = false));
    const box = section.querySelector(".scroll");
    section.className = "";
    for (const fold of ["no-runs", "no-more"]) if (box.scrollWidth > box.clientWidth) section.classList.add(fold);
    const body = rows[0].parentElement.offsetHeight;
    const room = tables.getBoundingClientRect().bottom - section.getBoundingClientRect().bottom + body - 8;
    const each = Math.max(1, Math.floor(room / (body / rows.length)));
    return Array.from({ length: Math.ceil(rows.length / each) }, (_, at) => ({ section, rows: rows.slice(at * each, (at + 1) * each) }));
  });
  show(page);
}

function show(wanted) {
  page = pages.length > 0 ? (wanted + pages.length) % pages.length : 0;
  const shown = new Set([pages[page]?.section, ...(pages[page]?.rows ?? [])]);
  for (const part of tables.querySelectorAll("section, tbody tr")) part.hidden = !shown.has(part);
  document.getElementById("page").textContent = pages.length > 1 ? `${page + 1} / ${pages.length}` : "";
  tick();
}

function turn(by) {
  clearInterval(turning);
  turning = setInterval(() => show(page + 1), TURN);
  show(page + by);
}

async function refresh() {
  const asked = Date.now();
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(10000) });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  const [freshTables, freshClocks] = ["tables", "clocks"].map((id) => fresh.getElementById(id));
  const took = Date.now() - asked;
  // It creeps up, so that a clock which has been set is followed.
  quickest += 5;
  if (took <= quickest) [quickest, offset] = [took, fresh.documentElement.dataset.now - asked - took / 2];
  clocks.dataset.firstStart = freshClocks.dataset.firstStart;
  if (freshTables.innerHTML === markup && freshClocks.innerHTML === clockMarkup) return;
  [markup, clockMarkup] = [freshTables.innerHTML, freshClocks.innerHTML];
  tables.replaceChildren(...freshTables.childNodes);
  clocks.replaceChildren(...freshClocks.childNodes);
  tick();
  layOut();
}

async function poll() {
  const isCurrent = await refresh().then(() => true, () => false);
  document.getElementById("trouble").textContent = isCurrent ? "" : say("offline");
  setTimeout(poll, POLL);
}

addEventListener("resize", layOut);
addEventListener("keydown", (event) => {
  const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  if (by) turn(by);
  if (event.key === " ") clearInterval(turning);
});
setInterval(tick, 200);
tick();
layOut();
turn(0);
setTimeout(poll, POLL);
