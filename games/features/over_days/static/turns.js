// Keeps the number of matches that wait for you in the header, the tab's title and the app's badge.

const POLL_MS = 60_000;

const badge = document.getElementById("turn-count");
const title = document.title.replace(/^\(\d+\) /, "");
const listeners = [];
let lead = "";

export const turnCount = () => Number(badge?.querySelector("b").textContent ?? 0);

export function onTurnCount(listener) {
  listeners.push(listener);
}

/** Put some words before the page's own title, or none. */
export function leadTitleWith(words) {
  lead = words ? `${words} · ` : "";
  show();
}

function show() {
  const count = turnCount();
  document.title = `${count ? `(${count}) ` : ""}${lead}${title}`;
  navigator.setAppBadge?.(count).catch(() => {});
}

export async function recount() {
  if (!badge) return;
  const answer = await fetch(badge.dataset.url).then((response) => response.json()).catch(() => null);
  if (!answer) return;
  badge.querySelector("b").textContent = answer.count;
  badge.hidden = !answer.count;
  show();
  listeners.forEach((listener) => listener());
}

setInterval(recount, POLL_MS);
document.addEventListener("visibilitychange", () => document.hidden || recount());
show();
