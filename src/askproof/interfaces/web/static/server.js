// Calls to the server. Each says which conversation this tab shows.
export const place = { ...document.getElementById("app").dataset };

export async function request(path, options) {
  const url = new URL(path, location.origin);
  url.searchParams.set("c", place.conversation);
  if (!url.searchParams.has("data")) url.searchParams.set("data", place.data);
  const reply = await fetch(url, options).catch(() => null);
  if (!reply) throw new Error("The server cannot be reached. Try again in a moment.");
  if (reply.ok) return reply;
  if (reply.status === 401 && document.querySelector('[data-post="/ui/sign-out"]')) location.reload();
  const { error } = await reply.json().catch(() => ({}));
  throw Object.assign(new Error(error?.message ?? "Something went wrong on the server."), { code: error?.code });
}

export async function post(path, body) {
  const sent = body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(path, { method: "POST", ...sent })).json();
}

// Calls `onChange` whenever something has changed, and after each lost connection.
export function follow(onChange) {
  const offline = document.getElementById("offline");
  let events, warning, retry;
  function connect() {
    clearTimeout(retry);
    events?.close();
    // A browser allows a host only six connections, so a hidden tab holds none.
    if (document.hidden) return;
    events = new EventSource("/ui/events");
    events.onmessage = () => {
      warning = clearTimeout(warning);
      offline.hidden = true;
      onChange();
    };
    events.onerror = () => {
      warning ??= setTimeout(() => (offline.hidden = false), 1500);
      if (events.readyState !== EventSource.CLOSED) return;
      retry = setTimeout(connect, 1000);
      onChange();
    };
  }
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
