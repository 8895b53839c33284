// Turning pushes on and off for this browser. The page holds the words for every state.

import { csrfToken } from "../site/csrf.js";

const device = document.querySelector("#device");
const { key, endpoint, startUrl, stopUrl } = device.dataset;
const fault = device.querySelector(".field-error");
const serverKey = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

function show(state) {
  for (const part of device.querySelectorAll("[data-state]")) part.hidden = part.dataset.state !== state;
}

async function pushManager() {
  await navigator.serviceWorker.register("/service-worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function currentState() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator)) {
    // Only Safari on an iPhone or iPad has `standalone` and a touch screen.
    return navigator.standalone === false && navigator.maxTouchPoints ? "not-installed" : "unsupported";
  }
  if (Notification.permission === "denied") return "denied";
  const subscription = await (await pushManager()).getSubscription();
  return subscription?.endpoint === endpoint ? "on" : "off";
}

class Refusal extends Error {}

async function post(url, fields) {
  const response = await fetch(url, { method: "POST", body: new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() }) });
  if (response.status === 422) throw new Refusal(await response.text());
  if (response.status !== 204) throw new Error(response.statusText);
}

async function turnOn() {
  // Safari asks only in direct answer to a tap, so nothing is awaited before this.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return permission === "denied" ? "denied" : "off";
  const manager = await pushManager();
  // One that is left over may have ended at its service, or be for another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = (await manager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey })).toJSON();
  await post(startUrl, { endpoint: subscription.endpoint, ...subscription.keys });
  return "on";
}

async function turnOff() {
  await post(stopUrl);
  await (await (await pushManager()).getSubscription())?.unsubscribe();
  return "off";
}

for (const button of device.querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    button.disabled = true;
    fault.hidden = true;
    try {
      show(await (button.value === "on" ? turnOn() : turnOff()));
    } catch (error) {
      fault.textContent = error instanceof Refusal ? error.message : fault.dataset.usual;
      fault.hidden = false;
    }
    button.disabled = false;
    device.querySelector("[data-state]:not([hidden]) button")?.focus();
  });
}

currentState().then(show, () => show("unsupported"));
