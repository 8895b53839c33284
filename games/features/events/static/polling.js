// Keeps an event's page up to date. Its hidden fields tell the server what the page shows already.

const live = document.getElementById("live");
const unreachable = document.getElementById("unreachable");
const LONGEST_WAIT_MS = 10_000;
let asking = false;

async function poll() {
  if (asking || document.hidden) return;
  asking = true;
  const shown = new URLSearchParams([...live.querySelectorAll(":scope > input")].map(({ name, value }) => [name, value]));
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), LONGEST_WAIT_MS);
  try {
    const answer = await fetch(`${live.dataset.polls}?${shown}`, { headers: { "HX-Request": "true" }, signal: patience.signal });
    const onward = answer.headers.get("HX-Redirect");
    unreachable.hidden = answer.status < 500;
    if (onward) location.assign(onward);
    else if (answer.status === 200) Idiomorph.morph(live, await answer.text(), { morphStyle: "innerHTML" });
  } catch {
    unreachable.hidden = false;
  }
  clearTimeout(timer);
  asking = false;
}

// A projector's laptop must not go to sleep. Browsers allow this only over https.
function stayAwake() {
  if ("staysAwake" in live.dataset && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

setInterval(poll, 1000 * live.dataset.seconds);
addEventListener("online", poll);
document.addEventListener("visibilitychange", () => {
  poll();
  stayAwake();
});
stayAwake();
