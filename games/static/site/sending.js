// Sends a button's value over the socket, or as a request while there is none.

import { onChange } from "./changes.js";
import { holdBack } from "./confirming.js";
import { isConnected } from "./connection.js";
import { csrfToken } from "./csrf.js";
import { prompt, table } from "./elements.js";

// Longer than the server's pause between two pings.
const SILENCE_MS = 4000;
const REFUSAL_MS = 4500;

const form = document.getElementById("moves");
const unsent = document.getElementById("unsent");
// The latest message, until it is answered or known to be lost.
let last = null;
let doubting = null;
const refusalListeners = [];
let answering;
let fading = null;

/** Press a button from a script, as the answer to `asked`. False if it was a double tap. */
export function send(button, asked) {
  const before = last;
  answering = asked;
  form.requestSubmit(button);
  answering = undefined;
  return last !== before && last !== null;
}

export function onRefusal(listener) {
  refusalListeners.push(listener);
}

form.addEventListener("htmx:wsConfigSend", (event) => {
  const button = event.detail.triggeringEvent.submitter;
  if (!button?.name || holdBack(button)) return event.preventDefault();
  const fields = { [button.name]: button.value, prompt: answering ?? prompt() };
  // On a shared device, an action names its seat.
  const seat = button.closest("[data-side]")?.dataset.side ?? form.elements.seat?.value;
  if (seat) fields.seat = seat;
  const message = JSON.stringify(fields);
  // However slow the line is, a second tap must not add a second bot.
  if (message === last?.message) return event.preventDefault();
  last = { message };
  unsent.hidden = true;
  stopDoubting();
  button.closest(".menu")?.querySelector("summary").focus();
  button.closest(".menu")?.removeAttribute("open");
  event.detail.messageBody = message;
  if (isConnected() && navigator.onLine) {
    // A socket can look open for a while after the network has gone.
    doubting = setTimeout(showUnsent, SILENCE_MS);
    return;
  }
  event.preventDefault();
  const values = { ...fields, csrfmiddlewaretoken: csrfToken() };
  htmx.ajax("POST", form.action, { values, swap: "none" }).catch(() => {});
});

function stopDoubting() {
  clearTimeout(doubting);
  doubting = null;
}

function showUnsent() {
  stopDoubting();
  last = null;
  unsent.hidden = false;
  refusalListeners.forEach((listener) => listener());
}

// Refusals come as 4xx, with their reason.
document.addEventListener("htmx:afterRequest", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.verb !== "post") return;
  last = null;
  if (xhr.status === 0 || xhr.status >= 500) showUnsent();
});
document.addEventListener("htmx:wsBeforeMessage", stopDoubting);
document.addEventListener("htmx:wsClose", () => {
  if (doubting) showUnsent();
});
document.addEventListener("htmx:wsOpen", () => { last = null; });

function showRefusal() {
  const refusal = document.getElementById("refusal");
  if (refusal.hidden || refusal.dataset.seen) return;
  refusal.dataset.seen = "yes";
  last = null;
  refusalListeners.forEach((listener) => listener());
  clearTimeout(fading);
  fading = setTimeout(() => { refusal.hidden = true; }, REFUSAL_MS);
}

onChange((before, asked) => {
  if (before.revision === table().dataset.revision) return;
  last = null;
  // The message has arrived after all, or it is too late to send it again.
  if (!asked || asked !== prompt()) unsent.hidden = true;
}, prompt);
document.addEventListener("htmx:oobAfterSwap", showRefusal);
showRefusal();
