// Some networks let pages through but no sockets.

import { isConnected } from "./connection.js";

const POLL_MS = 3000;
// htmx queues the requests of one element and keeps only the last, so a poll must not share a move's.
const poller = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
poller.setAttribute("hx-sync", "this:drop");

setInterval(() => {
  if (!isConnected() && navigator.onLine && !document.hidden) {
    htmx.ajax("GET", document.getElementById("moves").action, { source: poller, swap: "none" }).catch(() => {});
  }
}, POLL_MS);
