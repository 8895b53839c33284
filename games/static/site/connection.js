// Keeps a page's socket alive: answers pings, notices silence, and reconnects quickly.

import "./morphing.js";
import { lacksOnlySockets } from "./no-sockets.js";

const SILENCE_MS = 8000;
const SILENCE_ON_WAKING_MS = 4000;
const QUIET_OUTAGE_MS = 1200;
const REFUSED = 1008;
// htmx connects again only after a few codes, such as this one.
const LOST = { code: 1006 };

const offline = document.getElementById("offline");
let socket = null;
let heardAt = Date.now();
let warning = null;

export const isConnected = () => socket?.readyState === WebSocket.OPEN;

htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 2000) * (0.5 + Math.random());
htmx.createWebSocket = (url) => {
  heardAt = Date.now();
  socket = new WebSocket(url);
  socket.addEventListener("close", (event) => {
    if (event.code === REFUSED) return;
    event.stopImmediatePropagation();
    event.target.onclose?.(LOST);
  });
  return socket;
};

// A dead connection can take a minute to close, so htmx is told at once that it has.
function startOver() {
  const dead = socket;
  const reconnect = dead?.onclose;
  if (!reconnect || dead.readyState === WebSocket.CLOSED) return;
  dead.onclose = null;
  dead.close();
  reconnect(LOST);
}

function startOverIfSilent(limit) {
  if (Date.now() - heardAt > limit) startOver();
}

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  heardAt = Date.now();
  // Not before a message arrives, since a site whose database is down may still let a socket open.
  clearTimeout(warning);
  warning = null;
  offline.hidden = true;
  if (!event.detail.message.startsWith("{")) return;
  event.preventDefault();
  const { ping, chat } = JSON.parse(event.detail.message);
  if (ping !== undefined) socket.send(JSON.stringify({ pong: ping }));
  if (chat) document.dispatchEvent(new Event("tafel:chat"));
});
document.addEventListener("htmx:wsClose", ({ detail }) => {
  if (detail.event.code === REFUSED) return;
  warning ??= setTimeout(() => {
    warning = null;
    offline.hidden = lacksOnlySockets();
  }, QUIET_OUTAGE_MS);
});

setInterval(() => startOverIfSilent(SILENCE_MS), 1000);
document.addEventListener("visibilitychange", () => startOverIfSilent(SILENCE_ON_WAKING_MS));
window.addEventListener("online", startOver);
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
