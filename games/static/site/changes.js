// Tells scripts when the table is about to be morphed and when it has been, and drops a stale one.

import { byId, table } from "./elements.js";

// A replay goes back and forth.
const isLive = Boolean(document.querySelector("[ws-connect]"));
const listeners = [];
let pending = null;
let isPush = false;
// A push builds on the one before, so no answer to a request may come between two of them.
let followsSocket = false;

const revisionOf = ({ dataset }) => Number(dataset.revision);
// The server's answer can't be older than what was shown when its socket or its request began.
const shownAtStart = new WeakMap();
let shownAtConnecting = revisionOf(table());
let lowestPossible = 0;

/** Call `after(before, noted)` on every change: the table's old dataset, and what `note` gave. */
export function onChange(after, note = () => null) {
  listeners.push({ after, note });
}

/**
 * Whether the site was restored from a backup: the table is older than a late answer could be, or
 * is not older but has fewer moves.
 */
function isRestored(next, shown) {
  const hasFewerMoves = Number(next.dataset.version ?? 0) < Number(shown.dataset.version);
  return revisionOf(next) < lowestPossible || (revisionOf(next) >= revisionOf(shown) && hasFewerMoves);
}

document.addEventListener("htmx:wsConnecting", () => {
  shownAtConnecting = revisionOf(table());
  followsSocket = false;
});
document.addEventListener("htmx:wsClose", () => { followsSocket = false; });
document.addEventListener("htmx:wsBeforeMessage", () => {
  lowestPossible = shownAtConnecting;
  isPush = true;
});
document.addEventListener("htmx:beforeSend", ({ detail }) => shownAtStart.set(detail.xhr, revisionOf(table())));
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  lowestPossible = shownAtStart.get(detail.xhr);
  isPush = false;
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id === "table-menu") detail.shouldSwap = !followsSocket;
  if (detail.target.id !== "table") return;
  const before = { ...detail.target.dataset };
  // A push has the table's own element among the regions that changed.
  const next = detail.fragment.getElementById("table");
  followsSocket ||= isPush;
  detail.shouldSwap = isPush || (!followsSocket && revisionOf(next) >= revisionOf(detail.target));
  // The restore also reset the chat and everything else on the page.
  if (isLive && isRestored(next, detail.target)) location.replace(byId("moves").action);
  if (detail.shouldSwap) pending = { before, notes: listeners.map(({ note }) => note()) };
});

document.addEventListener("htmx:oobAfterSwap", () => {
  if (!pending) return;
  const { before, notes } = pending;
  pending = null;
  listeners.forEach(({ after }, index) => after(before, notes[index]));
});
