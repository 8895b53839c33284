// Plays a sound by its name, and has the switch and the volume. The sounds themselves are fetched
// after the first touch, and only while the switch is on.

import { cookie, setCookie } from "./cookies.js";
import { csrfToken } from "./csrf.js";

// Only for what concerns the phone's owner. In milliseconds: a buzz, a gap, a buzz.
const VIBRATIONS = {
  turn: [40],
  alert: [60, 80, 60],
  hurry: [90, 90, 90],
  go: [25],
  wrong: [140],
  win: [40, 60, 40, 60, 160],
};
const USUAL_VOLUME = 7;

// Only a table and a replay have the switch, and only a table the slider.
const toggle = document.getElementById("sound") ?? document.createElement("button");
const slider = document.getElementById("volume") ?? Object.assign(document.createElement("input"), { type: "range", max: 10 });
// A visitor has no settings, and gets a cookie instead.
const setting = document.querySelector("meta[name=sound]");
const sounds = {};
let audio = null;
let loading = null;

const isOn = () => toggle.getAttribute("aria-pressed") === "true";

export function play(name, delayMs = 0) {
  if (!audio || !isOn()) return;
  if (VIBRATIONS[name]) navigator.vibrate?.(VIBRATIONS[name]);
  // A suspended context would keep the sounds, and play them all at the next touch.
  if (audio.state !== "running") return;
  // The ear hears the square as even steps.
  const volume = new GainNode(audio, { gain: (slider.value / slider.max) ** 2 });
  volume.connect(audio.destination);
  sounds[name]?.(volume, audio.currentTime + delayMs / 1000);
}

// With import(), the browser would remember a failure and never try again.
const load = () => new Promise((resolve) => {
  const script = document.createElement("script");
  script.src = document.querySelector("meta[name=sounds]").content;
  script.onload = resolve;
  script.onerror = () => resolve(loading = null);
  document.head.append(script);
});
document.addEventListener("sounds", ({ detail }) => Object.assign(sounds, detail));

// Browsers allow sound only after a touch or a key.
async function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  await audio.resume();
  await (loading ??= load());
}
for (const kind of ["click", "keyup"]) window.addEventListener(kind, wake);

/** A browser that refuses the sound until the next touch must not play it then. */
export function chime() {
  const askedAt = Date.now();
  wake().then(() => Date.now() - askedAt < 1000 && play("alert"));
}

function remember(sound) {
  if (!setting) {
    setCookie("sound", sound);
    return;
  }
  const body = new URLSearchParams({ sound, csrfmiddlewaretoken: csrfToken() });
  navigator.sendBeacon(setting.dataset.url, body);
}

function setSwitch(on) {
  toggle.setAttribute("aria-pressed", on);
  slider.disabled = !on;
}

toggle.hidden = false;
setSwitch((setting?.content ?? cookie("sound")) !== "off");
toggle.addEventListener("click", () => {
  setSwitch(!isOn());
  remember(isOn() ? "on" : "off");
});

// A phone and a laptop differ in loudness, so each browser keeps its own volume.
slider.hidden = false;
slider.value = cookie("volume") ?? USUAL_VOLUME;
slider.addEventListener("change", () => {
  setCookie("volume", slider.value);
  wake().then(() => play("volume"));
});
