const form = document.querySelector("form");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const bytes = new TextEncoder().encode(`${form.querySelector("#name").value.trim()}:${form.querySelector("#secret").value}`);
  const headers = { Authorization: `Basic ${btoa(String.fromCharCode(...bytes))}` };
  const reply = await fetch("/ui/sign-in", { method: "POST", headers }).catch(() => null);
  if (reply?.ok) return location.reload();
  const problem = reply?.status === 401 ? "That name and secret do not match." : "The server cannot sign you in just now.";
  form.querySelector("[role=alert]").textContent = problem;
});
