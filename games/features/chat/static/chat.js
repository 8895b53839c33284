// The table's chat. The socket brings each new line. After any other change, this fetches it whole.

import { say } from "../site/announcer.js";
import { isConnected } from "../site/connection.js";
import { byId, table } from "../site/elements.js";
import { play } from "../site/sound.js";

const PREVIEW_MS = 5000;
const POLL_MS = 6000;
const SECOND_TAP_MS = 500;
const OVERTAKEN_MS = 1500;

const [panel, opener, unread, preview] = ["chat", "open-chat", "unread", "chat-preview"].map(byId);
const lines = () => byId("chat-lines");
let queue = Promise.resolve();
let refreshWaits = false;
let fading = null;
let socket = null;
let sending = "";
// The last line that came while the chat was open. The server hears of it with the next request.
let readUpTo = 0;
// Lines that were pushed and are not shown yet, by the digest of the chat that each follows.
const waiting = new Map();

const isSeen = () => !panel.hidden && !document.hidden;
const isAtEnd = () => lines().scrollHeight - lines().scrollTop - lines().clientHeight < 40;

function show(html) {
  const [wasAtEnd, last, typed] = [isAtEnd(), lines().dataset.last, byId("chat-text")?.value];
  htmx.swap(document.body, html, { swapStyle: "none" });
  if (byId("chat-text") && byId("chat-text").value !== typed) byId("chat-text").value = typed ?? "";
  // During a race, this would move the cards from under the player's finger.
  if ("racing" in table().dataset) byId("news")?.setAttribute("hidden", "");
  drawAttention(wasAtEnd, Number(last));
  addWaiting();
}

function addWaiting() {
  while (waiting.has(lines().dataset.digest)) add(waiting.get(lines().dataset.digest));
}

/** Of two lines that are said at once, the second may come first. */
function receive(line) {
  // Sending a message made this visitor a guest, and only a new socket knows whom they have muted.
  if (line.visitor && !lines().matches(".for-visitor")) return socket.close();
  waiting.set(line.before, line);
  addWaiting();
  setTimeout(() => {
    waiting.delete(line.before);
    if (line.id > Number(lines().dataset.last)) refresh();
  }, OVERTAKEN_MS);
}

/** A line of someone whom the reader mutes comes without HTML. */
function add({ id, html, own, before, after }) {
  waiting.delete(before);
  const [wasAtEnd, shown, last] = [isAtEnd(), lines().dataset, Number(lines().dataset.last)];
  Object.assign(shown, { last: id, digest: after });
  if (!html) return;
  const line = Object.assign(document.createElement("div"), { id: `said-${id}`, innerHTML: html });
  line.classList.toggle("own", own);
  lines().querySelector(".no-messages")?.remove();
  lines().append(line);
  if (lines().childElementCount > Number(shown.most)) lines().firstElementChild.remove();
  if (!own && !lines().matches(".for-visitor")) {
    if (isSeen()) readUpTo = id;
    else shown.unread = Number(shown.unread) + 1;
  }
  drawAttention(wasAtEnd, last);
}

function drawAttention(wasAtEnd, lastBefore) {
  if (wasAtEnd) lines().scrollTop = lines().scrollHeight;
  unread.textContent = lines().dataset.unread;
  unread.hidden = unread.textContent === "0";
  const newest = lines().lastElementChild;
  if (Number(newest.id.replace("said-", "")) > lastBefore && !unread.hidden) overhear(newest);
}

function overhear(line) {
  if (line.matches(".own") || "racing" in table().dataset) return;
  preview.replaceChildren(line.querySelector("bdi").cloneNode(true), " ", line.querySelector("p").textContent);
  preview.hidden = false;
  say(`${line.querySelector("bdi").textContent}: ${line.querySelector("p").textContent}`);
  play("chat");
  clearTimeout(fading);
  fading = setTimeout(() => { preview.hidden = true; }, PREVIEW_MS);
}

/** One request at a time, so that an old answer never replaces a newer one. True if it was taken. */
function ask(options = {}) {
  queue = queue.then(async () => {
    refreshWaits = false;
    const unseen = isSeen() ? "" : `?closed=${readUpTo}`;
    // It may be sent as the page is left.
    const keepalive = readUpTo > 0;
    const response = await fetch(opener.href + unseen, { headers: { "HX-Request": "true" }, keepalive, ...options });
    const html = await response.text();
    if (response.ok) readUpTo = 0;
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
  preview.hidden = true;
  opener.setAttribute("aria-expanded", open);
  if (!open && readUpTo) refresh();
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

document.addEventListener("htmx:wsOpen", ({ detail }) => { socket = detail.event.target; });
document.addEventListener("htmx:wsBeforeMessage", ({ detail: { message } }) => {
  // Wait for any request that is under way, since its answer may or may not contain this line.
  if (message.startsWith('{"line"')) queue = queue.then(() => receive(JSON.parse(message).line)).catch(refresh);
});
for (const news of ["tafel:chat", "htmx:wsOpen", "htmx:wsClose", "visibilitychange"]) document.addEventListener(news, refresh);
setInterval(() => isConnected() || document.hidden || refresh(), POLL_MS);
