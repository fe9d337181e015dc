// Keeps the page in step with the server. Only the sections that have changed are drawn again.
import { place, request } from "./server.js";

const [thread, side, question] = ["thread", "side", "question"].map((id) => document.getElementById(id));
export const sheet = document.getElementById("sheet");

const nameOf = (element) => element.id || element.getAttribute("aria-label") || element.textContent.trim();
const FOCUSABLE = "button:enabled, a, summary, input, select";

// Sections stay open, and the keyboard's focus stays on its control or near it.
function fill(element, html) {
  const focused = element.contains(document.activeElement) && element !== document.activeElement && nameOf(document.activeElement);
  const opened = [...element.querySelectorAll("details[id][open]")].map((one) => one.id);
  const scrolled = [...element.querySelectorAll(".lists, .rows")].map((one) => [one.scrollLeft, one.matches(".lists") ? one.scrollTop : 0]);
  element.innerHTML = html;
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  element.querySelectorAll(".lists, .rows").forEach((one, at) => one.scrollTo(...(scrolled[at] ?? [0, 0])));
  if (focused) {
    const controls = [...element.querySelectorAll(FOCUSABLE)];
    const near = element.matches("section") ? element : (controls[0] ?? question);
    (controls.find((one) => nameOf(one) === focused) ?? near).focus({ preventScroll: true });
  }
  loadWithin(element);
}

// Charts, tables and menus are fetched once they can be seen.
export function loadWithin(element) {
  for (const slot of element.querySelectorAll("[data-load]:not([data-loaded])")) {
    if (!slot.closest("details:not([open])")) load(slot, slot.dataset.load);
  }
}

export async function load(slot, path) {
  const url = new URL(path, location.origin);
  if (slot.matches(".chart")) url.searchParams.set("width", Math.round(slot.clientWidth || slot.parentElement.clientWidth));
  slot.dataset.loaded = path;
  slot.ariaBusy = "true";
  try {
    const html = await (await request(url)).text();
    if (slot.dataset.loaded !== path) return;
    fill(slot, html.trim());
    if (!html.trim()) document.getElementById(slot.dataset.else)?.setAttribute("open", "");
  } catch (error) {
    slot.replaceChildren(Object.assign(document.createElement("p"), { className: "note bad", textContent: error.message }));
    if (!error.code) delete slot.dataset.loaded;
  }
  slot.ariaBusy = null;
  if (slot.parentElement?.matches(".menu")) slot.scrollIntoView({ block: "nearest" });
  else if (slot.closest("section")?.id === following) reveal(following);
}

export async function unfold(section, path) {
  fill(section, await (await request(path)).text());
}

// The section that stays at the top as it grows, until the visitor scrolls or clicks.
let following = null;
for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  thread.addEventListener(kind, () => (following = null), { passive: true });
}

export function reveal(id) {
  following = id;
  document.getElementById(id)?.scrollIntoView({ block: "start" });
}

function draw(view) {
  const isAnother = view.conversation !== thread.dataset.conversation;
  Object.assign(place, { conversation: view.conversation, data: view.data });
  thread.dataset.conversation = view.conversation;
  history.replaceState(null, "", `/?c=${view.conversation}&data=${view.data}`);
  document.title = view.title ? `${view.title} · askproof` : "askproof";
  const hadFocus = thread.contains(document.activeElement);
  for (const section of [...thread.children]) {
    if (!view.sections.some((one) => one.id === section.id)) section.remove();
  }
  for (const { id, html, version } of [view.side, ...view.sections]) {
    const section = document.getElementById(id) ?? thread.appendChild(Object.assign(document.createElement("section"), { id, tabIndex: -1 }));
    if (section.dataset.version === version) continue;
    const wasBusy = section.querySelector(".steps");
    section.dataset.version = version;
    fill(section, html);
    const said = wasBusy && section.querySelector(".sentence");
    if (said) document.getElementById("spoken").textContent = said.textContent;
    if (id === following) reveal(id);
  }
  if (hadFocus && !thread.contains(document.activeElement)) focusQuestion();
  if (isAnother && !document.getElementById(following)) reveal(thread.lastElementChild.id);
  loadWithin(thread);
}

// On a phone the keyboard would cover the answer.
export function focusQuestion() {
  (matchMedia("(pointer: coarse)").matches ? thread.lastElementChild : question).focus({ preventScroll: true });
}

let running = Promise.resolve();
let queued = null;

// Calls that come while one is under way share the next.
export function refresh() {
  queued ??= running = running.then(async () => {
    queued = null;
    const asked = JSON.stringify(place);
    const view = await request("/ui/view").then((reply) => reply.json(), () => null).catch(() => null);
    if (view && asked === JSON.stringify(place)) draw(view);
  });
  return queued;
}

let opener = null;

export async function openSheet(path, from) {
  const html = await (await request(path)).text();
  sheet.dataset.path = path;
  if (from) opener = { name: nameOf(from), within: from.closest("section, nav").id };
  fill(sheet, html);
  if (!sheet.open) sheet.showModal();
}

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  sheet.replaceChildren();
  if (document.activeElement !== document.body && !sheet.contains(document.activeElement)) return;
  const controls = [...(document.getElementById(opener?.within) ?? side).querySelectorAll(FOCUSABLE)];
  (controls.find((one) => nameOf(one) === opener?.name) ?? question).focus();
});

thread.dataset.conversation = place.conversation;
reveal(thread.lastElementChild.id);
loadWithin(thread);
