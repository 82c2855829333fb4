// What the pages of those who run the contest share: calls, uploads, and care for what was typed.

export const byId = (id) => document.getElementById(id);

/** An element with these properties and children. Text stays text. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const quietButton = (text, onclick) => make("button", { type: "button", className: "quiet", onclick }, text);

/** Gives the server's reply. A refusal is thrown in its own words, with its status; a lost connection has none. */
export async function call(path, body, signal) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const options = { method: body === undefined ? "GET" : "POST", headers: { Accept: "application/json" }, body: sent, signal };
  let reply, content;
  try {
    reply = await fetch(path, options);
    content = await reply.json();
  } catch {
    throw new Error("There is no connection to gridmark. Check that it is still running, and try again.");
  }
  if (!reply.ok) throw Object.assign(new Error(`${content.error} ${content.hint}`), { status: reply.status });
  return content;
}

/** Something that outlives a reload. Where the browser refuses to keep it, the page's own memory has to do. */
export function keeper(name) {
  let own = null;
  let isKept = true;
  return {
    get() {
      try {
        if (isKept) own = JSON.parse(localStorage.getItem(name));
      } catch {
        isKept = false;
      }
      return own;
    },
    set(value) {
      own = value;
      try {
        localStorage.setItem(name, JSON.stringify(value));
      } catch {
        isKept = false;
      }
    },
  };
}

/** Shows why something failed, below the element that asked for it. */
function complain(element, words) {
  if (element.nextElementSibling?.matches(".wrong")) element.nextElementSibling.remove();
  if (words) element.after(make("span", { className: "wrong", role: "alert" }, words));
}

for (const chooser of document.querySelectorAll("[data-upload]")) {
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (!file) return;
    try {
      const box = chooser.form.elements[chooser.dataset.upload];
      box.value = (await call(`/uploads?name=${encodeURIComponent(file.name)}`, file)).name;
      complain(chooser.parentElement, "");
      box.dispatchEvent(new Event("change", { bubbles: true }));
      if ("submit" in chooser.dataset) chooser.form.requestSubmit();
    } catch (error) {
      complain(chooser.parentElement, error.message);
    }
    chooser.value = "";
  });
}

// A plain link would save a refusal as if it were the file.
for (const link of document.querySelectorAll("[data-download]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const reply = await fetch(link.href, { headers: { Accept: "application/json" } }).catch(() => null);
    const refusal = reply?.ok ? null : ((await reply?.json()) ?? { error: "There is no connection to gridmark.", hint: "" });
    complain(link.parentElement.querySelector("small"), refusal && `${refusal.error} ${refusal.hint}`);
    if (!refusal) make("a", { href: URL.createObjectURL(await reply.blob()), download: link.dataset.download }).click();
  });
}

for (const form of document.querySelectorAll("[data-guard]")) {
  let isChanged = false;
  form.addEventListener("change", () => (isChanged = true));
  form.addEventListener("submit", () => (isChanged = false));
  addEventListener("beforeunload", (event) => isChanged && event.preventDefault());
}

for (const form of document.querySelectorAll("[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (performance.now() - sentAt < 5000) event.preventDefault();
    else sentAt = performance.now();
  });
}

/** A link to one of a round's steps opens it. */
function openStep() {
  document.querySelector(".steps :target form[action$=steps] details")?.setAttribute("open", "");
}
addEventListener("hashchange", openStep);
addEventListener("load", openStep);
document.addEventListener("click", (event) => event.target.closest(".next a") && setTimeout(openStep));

for (const box of document.querySelectorAll("[data-zone]")) box.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
document.querySelector("[aria-invalid]")?.focus();
