// Some networks let pages through but no sockets.

import { isConnected } from "./connection.js";

const POLL_MS = 3000;

setInterval(() => {
  if (!isConnected() && navigator.onLine && !document.hidden) {
    htmx.ajax("GET", document.getElementById("moves").action, { swap: "none" }).catch(() => {});
  }
}, POLL_MS);
