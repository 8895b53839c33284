// Soft tones, made in the browser.

import { cookie, setCookie } from "./cookies.js";
import { csrfToken } from "./csrf.js";

// Each note is a pitch in Hz, a start and a length in seconds.
const SOUNDS = {
  card: [[240, 0, 0.07]],
  stone: [[1250, 0, 0.05], [1650, 0.07, 0.06]],
  turn: [[523, 0, 0.16], [784, 0.11, 0.28]],
  alert: [[880, 0, 0.2], [1319, 0.13, 0.45]],
  tick: [[660, 0, 0.08]],
  go: [[523, 0, 0.3], [784, 0, 0.3], [1047, 0.05, 0.35]],
  wrong: [[160, 0, 0.12], [130, 0.1, 0.2]],
  hurry: [[880, 0, 0.09], [880, 0.18, 0.09]],
  end: [[392, 0, 0.2], [523, 0.14, 0.2], [659, 0.28, 0.2], [784, 0.42, 0.5]],
};

// Only a table and a replay have the switch.
const toggle = document.getElementById("sound") ?? document.createElement("button");
// A visitor has no settings, and gets a cookie instead.
const setting = document.querySelector("meta[name=sound]");
let audio = null;

const isOn = () => toggle.getAttribute("aria-pressed") === "true";

export function play(name) {
  if (!audio || !isOn()) return;
  for (const [pitch, start, length] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.09, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

// Browsers allow sound only after a touch or a key.
function wake() {
  audio ??= new AudioContext();
  return audio.resume();
}
for (const kind of ["click", "keyup"]) document.addEventListener(kind, wake);

/** A browser that refuses the sound until the next touch must not play it then. */
export function chime() {
  if (!isOn()) return;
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

toggle.hidden = false;
toggle.setAttribute("aria-pressed", (setting?.content ?? cookie("sound")) !== "off");
toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-pressed", !isOn());
  remember(isOn() ? "on" : "off");
});
