// What clicks, forms and files do. The server's HTML says which route each control calls.
import { compose } from "./composer.js";
import { follow, place, post, request } from "./server.js";
import { focusQuestion, load, loadWithin, openSheet, refresh, reveal, sheet, unfold } from "./view.js";

const [app, menu, notice, tip] = ["app", "menu", "notice", "tip"].map((id) => document.getElementById(id));

function say(message = "", { undo, isProblem } = {}) {
  const box = sheet.open ? sheet.querySelector("[data-notice]") : notice;
  const button = (textContent, dataset) => {
    const made = Object.assign(document.createElement("button"), { type: "button", className: "link", textContent });
    Object.assign(made.dataset, dataset);
    return made;
  };
  box.classList.toggle("bad", Boolean(isProblem));
  box.replaceChildren();
  if (!message) return;
  box.append(Object.assign(document.createElement("span"), { textContent: message }));
  if (undo) box.append(button("Undo", { post: `/ui/undo/${undo}`, stay: "" }));
  if (box === notice) box.append(button("Dismiss", { dismiss: "" }));
}

const complain = (error) => say(error.message, { isProblem: true });

function showMenu(isOpen) {
  if (isOpen === app.classList.contains("menu-open")) return;
  app.classList.toggle("menu-open", isOpen);
  menu.ariaExpanded = String(isOpen);
  app.querySelector("main").inert = isOpen;
  (isOpen ? app.querySelector("nav button") : menu).focus();
}

async function apply(reply, stays) {
  if (reply.reload) return location.assign("/");
  for (const key of ["conversation", "data"]) place[key] = reply[key] ?? place[key];
  if (sheet.open) await (stays ? openSheet(sheet.dataset.path) : sheet.close());
  if (reply.turn || reply.notice) showMenu(false);
  say(reply.notice, reply);
  await refresh();
  if (reply.turn) reveal(`turn-${reply.turn}`);
  document.getElementById(reply.reveal)?.scrollIntoView({ block: "nearest" });
}

// Changes go one at a time, so that they arrive in order. One that is under way is not sent twice.
const underWay = new Set();
let last = Promise.resolve();

async function act(path, body, control) {
  const key = JSON.stringify([path, body]);
  if (underWay.has(key)) return true;
  underWay.add(key);
  try {
    const reply = await (last = last.catch(() => {}).then(() => post(path, body)));
    control?.closest("details.menu, details.edit")?.removeAttribute("open");
    await apply(reply, control?.closest("[data-stay]"));
    if (reply.turn && control && !path.endsWith("/decide")) focusQuestion();
    return true;
  } catch (error) {
    const alert = control?.matches("form") && control.querySelector("[role=alert]");
    if (alert) alert.textContent = error.message;
    else complain(error);
    for (const extra of control?.querySelectorAll("[data-shown-on]") ?? []) extra.hidden = extra.dataset.shownOn !== error.code;
    return false;
  } finally {
    underWay.delete(key);
  }
}

async function go(conversation, data) {
  Object.assign(place, { conversation, data });
  showMenu(false);
  say();
  await refresh();
  focusQuestion();
}

// Fetched here so that a refusal can be read: a browser would say only that the download failed.
async function download(link) {
  const reply = await request(link.href);
  const name = reply.headers.get("content-disposition").match(/filename="(.+)"/)[1];
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function fetchInto(control) {
  const holder = document.getElementById(control.dataset.into);
  const slot = holder?.querySelector("[data-load]") ?? control.closest("[data-load]");
  const loading = load(slot, control.dataset.get);
  for (let fold = holder; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  await loading;
  slot.querySelector(".marked")?.scrollIntoView({ block: "center", inline: "nearest" });
}

const markAt = (target) => target.closest?.(".drawing .role-mark path[aria-label]");

function showRows(mark) {
  const { rows, path } = mark.closest(".drawing").dataset;
  const about = mark.getAttribute("aria-label");
  const alike = [...mark.parentElement.children].filter((one) => one.getAttribute("aria-label") === about);
  const row = JSON.parse(rows ?? "{}")[about]?.[alike.indexOf(mark)];
  if (row !== undefined) return act(path + row, undefined, mark);
}

async function clicked(event) {
  const { target } = event;
  const control = target.closest("button, a") ?? target;
  const data = control.dataset;
  for (const open of app.querySelectorAll(".menu[open]")) open.open = open.contains(target);
  if (control.matches("a:not(.skip)")) event.preventDefault();
  // The second click of a double click may land on whatever has taken the button's place.
  if (event.detail > 1 && (!data.get || data.into)) return;
  if (control === menu || target.matches(".shade")) showMenu(!app.classList.contains("menu-open"));
  else if (target === sheet || "close" in data) sheet.close();
  else if ("dismiss" in data) say(), focusQuestion();
  else if (data.begin) await go("", data.begin);
  else if (data.open) await go(data.open, place.data);
  else if (data.sheet) await openSheet(data.sheet, control);
  else if (data.get) await fetchInto(control);
  else if (data.unfold) await unfold(control.closest("section"), data.unfold);
  else if (control.matches("a[download]")) await download(control);
  else if (markAt(target)) await showRows(markAt(target));
  else if (control.matches("button[data-post]") && (!data.confirm || confirm(data.confirm))) {
    await act(data.post, data.body && JSON.parse(data.body), control);
  }
}

// A name such as `period.start` nests, and ticked boxes of one name make a list.
function bodyOf(form, submitter) {
  const body = { ...JSON.parse(form.dataset.body ?? "{}"), ...JSON.parse(submitter?.dataset.body ?? "{}") };
  for (const input of form.querySelectorAll("[name]")) {
    const [key, inner] = input.name.split(".");
    const [holder, name] = inner ? [(body[key] ??= {}), inner] : [body, key];
    const value = "json" in input.dataset ? JSON.parse(input.value) : input.type === "number" ? input.valueAsNumber : input.value;
    if (input.type !== "checkbox") holder[name] = value;
    else if (input.checked) (holder[name] ??= []).push(value);
  }
  return body;
}

async function upload(files) {
  const limit = Number(document.getElementById("files")?.dataset.limit ?? 0);
  const [problems, replies] = [[], []];
  showMenu(false);
  for (const file of limit ? files : []) {
    say(`Reading ${file.name}…`);
    try {
      if (file.size > limit) throw new Error(`${file.name} is too large: your files may have ${limit / 1e6} MB in all.`);
      replies.push(await (await request(`/ui/upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file })).json());
    } catch (error) {
      problems.push(error.message);
    }
  }
  if (replies.length) await act("/ui/overview?data=uploads", { tables: replies.flatMap((one) => one.tables) });
  const replaced = replies.findLast((one) => one.undo);
  say([...problems, replaced?.notice ?? ""].join(" ").trim(), { undo: replaced?.undo, isProblem: problems.length });
}

app.addEventListener("click", (event) => clicked(event).catch(complain));
app.addEventListener("toggle", (event) => loadWithin(event.target), true);
app.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  if (form.querySelector("fieldset") && !form.querySelector(":checked")) return say("Tick at least one value.");
  act(form.dataset.post, bodyOf(form, event.submitter), form);
});
app.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  upload([...target.files]);
  target.value = "";
});
app.addEventListener("pointerover", (event) => {
  tip.textContent = markAt(event.target)?.getAttribute("aria-label") ?? "";
  tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 8)}px`;
  tip.style.top = `${event.clientY - 40}px`;
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || sheet.open) return;
  const open = app.querySelector(".menu[open]");
  open?.removeAttribute("open");
  open?.firstElementChild.focus();
  showMenu(false);
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  upload([...event.dataTransfer.files]);
});
matchMedia("(max-width: 900px)").addEventListener("change", () => showMenu(false));

compose((body) => act("/ui/ask", body));
follow(refresh);
