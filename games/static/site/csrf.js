// Becoming a guest or logging in replaces the CSRF token: in the chat, say, or in another tab.

import { cookie } from "./cookies.js";

export const csrfToken = () => cookie("csrftoken");

document.addEventListener("formdata", ({ formData }) => {
  if (formData.has("csrfmiddlewaretoken") && csrfToken()) formData.set("csrfmiddlewaretoken", csrfToken());
}, { capture: true });
