// The table's chat. The socket only says that there is news, and this fetches it.

import { say } from "./announcer.js";
import { isConnected } from "./connection.js";
import { byId, table } from "./finding.js";
import { play } from "./sound.js";

const OVERHEARD_MS = 5000;
const POLL_MS = 6000;
const SECOND_TAP_MS = 500;

const [panel, opener, unread, overheard] = ["chat", "open-chat", "unread", "overheard"].map(byId);
const lines = () => byId("chat-lines");
let queue = Promise.resolve();
let refreshWaits = false;
let fading = null;
let sending = "";

function show(html) {
  const { scrollTop, scrollHeight, clientHeight } = lines();
  const [wasAtEnd, last, typed] = [scrollHeight - scrollTop - clientHeight < 40, lines().dataset.last, byId("chat-text")?.value];
  htmx.swap(document.body, html, { swapStyle: "none" });
  if (byId("chat-text") && byId("chat-text").value !== typed) byId("chat-text").value = typed ?? "";
  // It would push the cards from under a racer's finger.
  if ("racing" in table().dataset) byId("news")?.setAttribute("hidden", "");
  if (wasAtEnd) lines().scrollTop = lines().scrollHeight;
  unread.textContent = lines().dataset.unread;
  unread.hidden = unread.textContent === "0";
  if (Number(lines().dataset.last) > last && !unread.hidden) overhear(lines().lastElementChild);
}

function overhear(line) {
  if (line.matches(".own") || "racing" in table().dataset) return;
  overheard.replaceChildren(line.querySelector("bdi").cloneNode(true), " ", line.querySelector("p").textContent);
  overheard.hidden = false;
  say(`${line.querySelector("bdi").textContent}: ${line.querySelector("p").textContent}`);
  play("card");
  clearTimeout(fading);
  fading = setTimeout(() => { overheard.hidden = true; }, OVERHEARD_MS);
}

/** One request at a time, so that an old answer never replaces a newer one. True if it was taken. */
function ask(options = {}) {
  queue = queue.then(async () => {
    refreshWaits = false;
    const unseen = panel.hidden || document.hidden ? "?closed" : "";
    const response = await fetch(opener.href + unseen, { headers: { "HX-Request": "true" }, ...options });
    const html = await response.text();
    if (response.headers.has("HX-Redirect")) location.assign(response.headers.get("HX-Redirect"));
    else if (html.includes('id="chat-lines"')) show(html);
    return response.ok;
  }).catch(() => false);
  return queue;
}

function refresh() {
  if (!refreshWaits) ask();
  refreshWaits = true;
}

function toggle(open) {
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !open;
  overheard.hidden = true;
  opener.setAttribute("aria-expanded", open);
  if (!open) return hadFocus && opener.focus();
  lines().scrollTop = lines().scrollHeight;
  // On a phone the keyboard would cover the phrases.
  ((matchMedia("(hover: hover)").matches && byId("chat-text")) || lines()).focus();
  refresh();
}

panel.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  if (sending === body.toString()) return;
  sending = body.toString();
  if (body.has("text")) byId("chat-text").value = "";
  const taken = await ask({ method: "POST", body });
  setTimeout(() => { if (sending === body.toString()) sending = ""; }, SECOND_TAP_MS);
  if (!taken && body.has("text") && byId("chat-text")) byId("chat-text").value ||= body.get("text");
  lines().scrollTop = lines().scrollHeight;
});
// From anywhere, since the panel can cover what has the focus.
document.addEventListener("keydown", ({ key }) => key === "Escape" && !panel.hidden && toggle(false));
opener.addEventListener("click", (event) => {
  event.preventDefault();
  toggle(panel.hidden);
});
byId("close-chat").addEventListener("click", () => toggle(false));
opener.setAttribute("aria-expanded", false);

for (const news of ["tafel:chat", "htmx:wsOpen", "htmx:wsClose", "visibilitychange"]) document.addEventListener(news, refresh);
setInterval(() => isConnected() || document.hidden || refresh(), POLL_MS);
