// The question box, and its completions.
import { request } from "./server.js";

const [form, box, isSql, list] = ["composer", "question", "is-sql", "completions"].map((id) => document.getElementById(id));
let timer;
let chosen = -1;

function offer(texts) {
  clearTimeout(timer);
  const items = texts.map((textContent, at) => Object.assign(document.createElement("li"), { id: `completion-${at}`, role: "option", textContent }));
  list.replaceChildren(...items);
  list.hidden = !texts.length;
  choose(-1);
}

function choose(at) {
  chosen = at;
  [...list.children].forEach((item, index) => (item.ariaSelected = String(index === at)));
  if (at < 0) box.removeAttribute("aria-activedescendant");
  else box.setAttribute("aria-activedescendant", list.children[at].id);
}

async function complete() {
  const text = box.value;
  if (isSql.checked || text.trim().length < 2 || text.length > 200) return offer([]);
  const texts = await request(`/ui/complete?text=${encodeURIComponent(text)}`).then((reply) => reply.json()).catch(() => []);
  if (box.value === text && document.activeElement === box) offer(texts.filter((one) => one !== text.trim()));
}

export function compose(ask) {
  box.addEventListener("input", () => {
    clearTimeout(timer);
    choose(-1);
    timer = setTimeout(complete, 150);
  });
  box.addEventListener("blur", () => offer([]));
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const count = list.children.length;
    if (count && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      choose(event.key === "ArrowDown" ? (chosen + 1) % count : (chosen <= 0 ? count : chosen) - 1);
    } else if (count && event.key === "Escape") {
      offer([]);
    } else if (chosen >= 0 && event.key === "Tab") {
      box.value = list.children[chosen].textContent;
      offer([]);
    } else if (event.key === "Enter" && !event.shiftKey) {
      if (chosen >= 0) box.value = list.children[chosen].textContent;
      form.requestSubmit();
    } else return;
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", (event) => {
    if (!event.target.matches("li")) return;
    box.value = event.target.textContent;
    form.requestSubmit();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = { question: box.value.trim(), sql: isSql.checked };
    if (!body.question) return;
    // Emptied at once, and never by a reply, so that what is typed next is safe.
    form.reset();
    offer([]);
    if (!(await ask(body)) && !box.value) [box.value, isSql.checked] = [body.question, body.sql];
  });
}
