// Becoming a guest or logging in replaces the CSRF token: in the chat, say, or in another tab.

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];

document.addEventListener("formdata", ({ formData }) => {
  if (formData.has("csrfmiddlewaretoken") && csrfToken()) formData.set("csrfmiddlewaretoken", csrfToken());
}, { capture: true });
