// Counts down from the time that the server said was left. The device's own date is never used.

import { say } from "./announcer.js";
import { onChange } from "./changes.js";
import { table } from "./elements.js";
import { play } from "./sound.js";

const LOW_SECONDS = 10;

let shownAt = performance.now();
let shown = null;
let warned = false;

const amount = (count, unit) => count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });

function spell(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${amount(Math.floor(hours / 24), "day")} ${amount(hours % 24, "hour")}`;
  if (hours) return `${amount(hours, "hour")} ${amount(minutes, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const elapsed = "running" in clock.dataset ? performance.now() - shownAt : 0;
  const left = Math.max(0, clock.dataset.left - elapsed) / 1000;
  const low = clock.dataset.whole >= LOW_SECONDS && left <= Math.min(LOW_SECONDS, clock.dataset.whole / 3);
  const text = spell(Math.ceil(left));
  // Painting once a second is enough, and spares a phone's battery.
  if (text === shown) return;
  clock.textContent = shown = text;
  clock.style.setProperty("--share", Math.min(1, Math.ceil(left) / clock.dataset.whole));
  clock.classList.toggle("low", low);
  if (low && !warned && table().dataset.yourTurn) {
    play("hurry");
    say(document.getElementById("announcer").dataset.hurry);
  }
  warned = low;
}

onChange(() => {
  shownAt = performance.now();
  shown = null;
  tick();
});
setInterval(tick, 100);
