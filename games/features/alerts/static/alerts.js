// Shows the alerts that come over the page's socket, and opens one if the page has none.

import { chime } from "../site/sound.js";

const SILENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 15_000;

// A visitor who has done nothing yet can't be reached.
const region = document.getElementById("alerts");
let alerts = [];

/** True only once for each tab, however many pages it loads. */
function isFirst(what) {
  const known = JSON.parse(sessionStorage.getItem("alerts")) ?? [];
  if (known.includes(what)) return false;
  sessionStorage.setItem("alerts", JSON.stringify([what, ...known].slice(0, 20)));
  return true;
}

function follow() {
  const last = alerts.filter(({ go }) => go).pop();
  if (last && !document.hidden && isFirst(`go ${last.id}`)) location.assign(last.go);
}

// An alert that stays is left alone, since it may have the focus.
function show(latest) {
  alerts = latest;
  const wanted = alerts.map(({ id }) => `alert-${id}`);
  for (const element of [...region.children]) if (!wanted.includes(element.id)) element.remove();
  for (const { id, html, chimes } of alerts) {
    if (document.getElementById(`alert-${id}`)) continue;
    region.insertAdjacentHTML("beforeend", html);
    region.lastElementChild.id = `alert-${id}`;
    if (chimes && isFirst(`chime ${id}`)) chime();
  }
  follow();
}

// If it is refused, the form is sent again in the usual way, to get the page that says why.
async function answer(event) {
  const { target: form, submitter } = event;
  if (!form.hasAttribute("data-stay")) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  // The same answer to a later alert must not be taken for a second tap.
  body.set("alert", form.closest(".alert").id);
  const sent = await fetch(form.getAttribute("action"), { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (sent?.status >= 400) {
    form.removeAttribute("data-stay");
    form.requestSubmit(submitter);
  } else if (sent) {
    form.closest(".alert").hidden = true;
  }
}

function keepConnected() {
  const query = new URLSearchParams({ language: document.documentElement.lang, page: location.pathname });
  let socket = null;
  let timer = null;
  let failures = 0;
  const connectIn = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  };
  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
  }
  function connect() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/alerts/socket?${query}`);
    socket.onclose = () => connectIn(Math.min(500 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random()));
    socket.onmessage = ({ data }) => {
      failures = 0;
      connectIn(SILENCE_MS);
      const message = JSON.parse(data);
      if (message.alerts) show(message.alerts);
    };
    connectIn(SILENCE_MS);
  }
  connect();
  addEventListener("online", connect);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  document.addEventListener("visibilitychange", () => document.hidden || socket.readyState < WebSocket.CLOSING || connect());
}

if (region) {
  region.addEventListener("submit", answer);
  document.addEventListener("visibilitychange", follow);
  // A new socket is sent the alerts only if there are any.
  document.addEventListener("htmx:wsOpen", () => show([]));
  document.addEventListener("htmx:wsBeforeMessage", ({ detail: { message } }) => {
    if (message.startsWith('{"alerts"')) show(JSON.parse(message).alerts);
  });
  if (!document.querySelector("[ws-connect]")) keepConnected();
}
