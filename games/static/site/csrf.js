// Becoming a guest or logging in replaces the CSRF token: in the chat, say, or in another tab.
// A form also names this visit to its page, by which the server knows one that is sent twice.

import { cookie } from "./cookies.js";

const newVisit = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let visit = newVisit();

export const csrfToken = () => cookie(document.head.dataset.csrfCookie);

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) visit = newVisit();
});
document.addEventListener("formdata", ({ formData }) => {
  if (!formData.has("csrfmiddlewaretoken") || !csrfToken()) return;
  formData.set("csrfmiddlewaretoken", csrfToken());
  formData.set("visit", visit);
}, { capture: true });
