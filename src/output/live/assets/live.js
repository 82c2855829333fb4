// What every page of the server gains from a script: local times, warnings, and parts that keep current.
"use strict";
/* exported localTime, say, warning */

const WORDS = JSON.parse(document.documentElement.dataset.words);
/** English times are on the 24-hour clock, with the day first. */
const LOCALE = document.documentElement.lang.replace(/^en$/, "en-GB");

/** One of the catalogue's messages for this script, with its values filled in. */
function say(id, values = {}) {
  return WORDS[id].replace(/\{(\w+)\}/g, (gap, name) => values[name] ?? gap);
}

/** A time in the reader's own zone, with its day unless that is today. */
function localTime(iso) {
  const time = new Date(iso);
  const isToday = time.toDateString() === new Date(Number(document.documentElement.dataset.now)).toDateString();
  const day = isToday ? {} : { day: "numeric", month: "short", year: "numeric", timeZoneName: "short" };
  return time.toLocaleString(LOCALE, { ...day, hour: "2-digit", minute: "2-digit", second: "2-digit" });
}

function localise(root) {
  for (const time of root.querySelectorAll("time")) {
    time.title = time.textContent;
    time.textContent = localTime(time.dateTime);
  }
}

/** What is odd about a box's text, going by the grid alone. While typing, too few is not odd. */
function warning(input, isTyping) {
  const { length, symbols } = input.dataset;
  if (!length) return "";
  const plain = (text) => [...text.normalize("NFKC").toUpperCase()];
  const known = plain(symbols);
  const words = plain(input.value).join("").split(/[\s,;/|.-]+/).filter(Boolean);
  // A large grid's values may be written as numbers.
  const isNumbers = known.length > 9 && words.length === Number(length) && words.every((word) => /^\d+$/.test(word));
  const typed = plain(input.value).filter((sign) => known.includes(sign) || !/[\s,;/|.-]/.test(sign));
  const stranger = typed.find((sign) => !known.includes(sign));
  if (isNumbers || typed.length === 0) return "";
  if (stranger) return say("stranger", { symbol: stranger });
  if (typed.length === Number(length) || (isTyping && typed.length < length)) return "";
  return say("length", { typed: typed.length, asked: length });
}

/** Fetches the page again, and swaps in the parts that have changed and are not being used. */
function keepCurrent(parts) {
  const shown = new Map(parts.map((part) => [part, part.innerHTML]));
  const pause = 1000 * Math.min(...parts.map((part) => part.dataset.refresh));
  // After a form, the address may be one that can only be posted to.
  const address = document.querySelector("[aria-current=page]")?.href ?? location.href;
  async function refresh() {
    const reply = await fetch(address, { signal: AbortSignal.timeout(20000) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of parts) {
      const fresh = page.getElementById(part.id);
      const isInUse = part.querySelector("details[open], :focus-visible");
      if (!fresh || isInUse || fresh.innerHTML === shown.get(part)) continue;
      shown.set(part, fresh.innerHTML);
      localise(fresh);
      part.replaceChildren(...fresh.childNodes);
    }
  }
  async function loop() {
    // With no connection, the page stays as it is.
    if (!document.hidden) await refresh().catch(() => {});
    setTimeout(loop, pause);
  }
  setTimeout(loop, pause);
}

const refreshed = [...document.querySelectorAll("[data-refresh]")];
if (refreshed.length > 0) keepCurrent(refreshed);
localise(document);

// Leaving a box may add a warning, which would move its button away in the middle of a click.
for (const button of document.querySelectorAll(".puzzle-boxes button")) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}

const practice = document.getElementById("practice-box");
if (practice) {
  const warn = () => {
    practice.parentElement.querySelector(".warning").textContent = warning(practice, document.activeElement === practice);
  };
  practice.addEventListener("input", warn);
  practice.addEventListener("blur", warn);
  warn();
}
