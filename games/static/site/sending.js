// Sends a button's value over the socket, or as a request while there is none.

import { onChange } from "./changes.js";
import { holdBack } from "./confirming.js";
import { isConnected } from "./connection.js";
import { csrfToken } from "./csrf.js";
import { prompt } from "./finding.js";

const PATIENCE_MS = 1500;
const REFUSAL_MS = 4500;

const form = document.getElementById("moves");
let last = { message: "", at: 0 };
const refusalListeners = [];
let answering;
let fading = null;

/** Press a button from a script, as the answer to `asked`. False if it was a double tap. */
export function send(button, asked) {
  const before = last;
  answering = asked;
  form.requestSubmit(button);
  answering = undefined;
  return last !== before;
}

export function onRefusal(listener) {
  refusalListeners.push(listener);
}

form.addEventListener("htmx:wsConfigSend", (event) => {
  const button = event.detail.triggeringEvent.submitter;
  if (!button?.name || holdBack(button)) return event.preventDefault();
  const fields = { [button.name]: button.value, prompt: answering ?? prompt() };
  const message = JSON.stringify(fields);
  // The server would refuse a double tap, but that is not worth a complaint.
  if (message === last.message && Date.now() - last.at < PATIENCE_MS) return event.preventDefault();
  last = { message, at: Date.now() };
  button.closest(".menu")?.querySelector("summary").focus();
  button.closest(".menu")?.removeAttribute("open");
  event.detail.messageBody = message;
  if (isConnected()) return;
  event.preventDefault();
  const values = { ...fields, csrfmiddlewaretoken: csrfToken() };
  htmx.ajax("POST", form.action, { values, swap: "none" }).catch(() => {});
});

function showRefusal() {
  const refusal = document.getElementById("refusal");
  if (refusal.hidden || refusal.dataset.seen) return;
  refusal.dataset.seen = "yes";
  refusalListeners.forEach((listener) => listener());
  clearTimeout(fading);
  fading = setTimeout(() => { refusal.hidden = true; }, REFUSAL_MS);
}

onChange(() => { last = { message: "", at: 0 }; });
document.addEventListener("htmx:oobAfterSwap", showRefusal);
showRefusal();
