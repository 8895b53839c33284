// Plays a replay by itself: a race at the speed at which it was run, any other game evenly.

import { moving } from "../site/motion.js";
import { fetchAhead, lastStep, seek, step } from "./seeking.js";

const FACTORS = [1, 2, 4, 0.5];
// Pressing play must not look as if it did nothing.
const FIRST_WAIT_MS = 700;
// Later than this, the tab was asleep or the network stalled, and hurrying would skip moves.
const MOST_MADE_UP_MS = 250;
const GLANCE_MS = 100;

const controls = document.getElementById("controls");
const button = document.getElementById("play");
const speed = document.getElementById("speed");
const waits = controls.dataset.waits.split(" ").map(Number);
const realTime = "realTime" in controls.dataset;
let factor = 1;
let run = null;

const sleep = (ms) => new Promise((resolve) => { setTimeout(resolve, ms); });

export function pause() {
  run = null;
  button.setAttribute("aria-pressed", false);
}

async function play() {
  const own = run = Symbol();
  button.setAttribute("aria-pressed", true);
  if (step() === lastStep) await seek(0);
  fetchAhead();
  let due = performance.now() + Math.min(waits[step()] / factor, FIRST_WAIT_MS);
  while (run === own && step() < lastStep) {
    await sleep(due - performance.now());
    while (run === own && !realTime && factor <= 1 && moving().length) await sleep(GLANCE_MS);
    if (run !== own || !(await seek(step() + 1))) break;
    due = Math.max(due, performance.now() - MOST_MADE_UP_MS) + waits[step()] / factor;
  }
  if (run === own) pause();
}

export const toggle = () => (run ? pause() : play());

button.addEventListener("click", (event) => {
  event.preventDefault();
  toggle();
});
speed.hidden = false;
speed.addEventListener("click", () => {
  factor = FACTORS[(FACTORS.indexOf(factor) + 1) % FACTORS.length];
  document.getElementById("factor").textContent = factor.toLocaleString(document.documentElement.lang);
});
if (button.getAttribute("aria-pressed") === "true") play();
