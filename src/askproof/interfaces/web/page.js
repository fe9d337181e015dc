// Gradio runs this once, and gives it `trigger`, which sends an action to the server.
const app = document.getElementById("app");
const send = (action, value = "", text = "") => trigger("submit", { action, value, text });

const alertBox = app.appendChild(Object.assign(document.createElement("div"), { id: "alert", role: "alert" }));
const tip = app.appendChild(Object.assign(document.createElement("div"), { id: "tip" }));
const say = (message) => (alertBox.textContent = message);

// Gradio redraws a part from its HTML, which would close every section that the visitor had opened.
const opened = new Map();
let wanted = null;
let lastSeen = null;

new MutationObserver(() => {
  for (const [id, open] of opened) {
    const section = document.getElementById(id);
    if (section && section.open !== open) section.open = open;
  }
  const turns = app.querySelectorAll(".turn");
  const target = wanted ? document.querySelector(`#turn-${wanted}:not(.folded)`) : turns[turns.length - 1];
  if (target && (wanted || target.id !== lastSeen)) target.scrollIntoView({ block: "start" });
  if (target) wanted = null;
  lastSeen = turns[turns.length - 1]?.id;
  const sheet = app.querySelector("dialog");
  if (sheet && !sheet.open) sheet.showModal();
}).observe(app, { childList: true, subtree: true, attributeFilter: ["id", "open"] });

const closeSheet = () => send("close");
app.addEventListener("cancel", (event) => event.target.matches("dialog") && (event.preventDefault(), closeSheet()), true);

app.addEventListener("click", (event) => {
  const target = event.target;
  const section = target.closest("summary")?.parentElement;
  const button = target.closest("button[data-action]");
  const link = target.closest("a[download]");
  if (target === alertBox || button || link) say("");
  if (section) opened.set(section.id, !section.open);
  if (target.matches("dialog")) closeSheet();
  if (target.closest("[data-menu]")) app.classList.toggle("menu-open");
  if (link) download(event, link);
  if (!button) return;
  const { action, value } = button.dataset;
  const shown = action === "open" && document.querySelector(`#turn-${value}:not(.folded)`);
  if (shown) shown.scrollIntoView({ block: "start" });
  else if (["open", "approve", "approve-all", "reject"].includes(action)) wanted = value;
  if (action !== "browse" && action !== "close") app.classList.remove("menu-open");
  send(action, value);
});

app.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  opened.set(form.closest("details").id, false);
  send("save", form.dataset.value, form.elements.question.value);
});

app.addEventListener("change", (event) => {
  if (event.target.type !== "file") return;
  uploadAll([...event.target.files]);
  event.target.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  uploadAll([...event.dataTransfer.files]);
});

app.addEventListener("pointerover", (event) => {
  const text = event.target.closest(".chart .role-mark path")?.getAttribute("aria-label");
  if (tip.textContent !== (text ?? "")) tip.textContent = text ?? "";
  tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 8)}px`;
  tip.style.top = `${event.clientY - 40}px`;
});

async function request(address, options) {
  const reply = await fetch(new URL(address, location.origin), options).catch(() => null);
  if (!reply?.ok) throw new Error(reply ? await reply.text() : "The server cannot be reached.");
  return reply;
}

async function uploadAll(files) {
  const limit = Number(app.querySelector("input[type=file]")?.dataset.limit ?? 0);
  const problems = [];
  for (const file of limit ? files : []) {
    say(`Uploading ${file.name}…`);
    try {
      if (file.size > limit) throw new Error(`${file.name} is too large: your files may have ${limit / 1e6} MB in all.`);
      await request(`/upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    } catch (error) {
      problems.push(error.message);
    }
  }
  say(problems.join(" "));
  if (limit && problems.length < files.length) {
    app.classList.remove("menu-open");
    send("uploaded");
  }
}

// Fetched here so that a refusal can be read: a browser would say only that the download failed.
async function download(event, link) {
  event.preventDefault();
  try {
    const reply = await request(link.href);
    const name = reply.headers.get("content-disposition").match(/filename="(.+)"/)[1];
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    say(error.message);
  }
}
