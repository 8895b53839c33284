// The end of a match, on a page that sees it happen: the scores are counted up, and then comes the
// verdict. A touch or a key skips to it.
//
// A game marks each part of a score with `data-adds`, and names its total's id in `data-to`. The
// parts in one row of a table are counted together.

import { onChange } from "./changes.js";
import { all, byId, table } from "./elements.js";
import { wantsMotion } from "./motion.js";
import { play } from "./sound.js";

const FIRST_STEP_MS = 500;
const LONGEST_STEP_MS = 600;
const ALL_STEPS_MS = 3000;
// A finger that is still busy with the match must not skip its ending.
const SKIPS_AFTER_MS = 800;
const CONFETTI = 36;

let reveal = (part, delay) => part.animate({ opacity: [0, 1], scale: [1.25, 1] }, { delay, duration: 220, fill: "backwards" });
let counting = null;

/** For a game whose parts appear in a way of their own. */
export function revealPartsWith(animate) {
  reveal = animate;
}

function throwConfetti() {
  const box = Object.assign(document.createElement("div"), { className: "confetti" });
  const flights = Array.from({ length: CONFETTI }, () => {
    const [across, up, spin] = [Math.random() - 0.5, Math.random(), Math.random() - 0.5];
    const at = (x, y) => `translate(${x * across}vw, ${y}vh) rotate(${x * spin * 20}deg)`;
    const frames = [
      { transform: at(0, 0), easing: "ease-out" },
      { transform: at(70, 8 - 24 * up), easing: "ease-in", offset: 0.22, opacity: 1 },
      { transform: at(110, 70 - 30 * up), opacity: 0 },
    ];
    return box.appendChild(document.createElement("i")).animate(frames, { duration: 1700 + 900 * up, fill: "forwards" }).finished;
  });
  document.body.append(box);
  Promise.all(flights).then(() => box.remove());
}

function giveVerdict() {
  const { mood } = table().querySelector(".outcome").dataset;
  play(mood);
  if (mood !== "lose" && wantsMotion()) throwConfetti();
}

/** The lowest line of a list is counted first, so that the winner comes last. */
function stepsOf(parts) {
  const steps = [...new Set(parts.map((part) => part.closest("tr") ?? part))];
  if (!parts[0].closest("tr")) steps.reverse();
  return steps.map((step) => parts.filter((part) => step.contains(part)));
}

function countScores(result, steps) {
  // On a TV, the result waits until the last move has been played out.
  const start = FIRST_STEP_MS + 1000 * (parseFloat(getComputedStyle(result).getPropertyValue("--last-move")) || 0);
  const stepMs = Math.min(LONGEST_STEP_MS, ALL_STEPS_MS / steps.length);
  const duration = start + steps.length * stepMs + 200;
  steps.forEach((parts, index) => parts.forEach((part) => reveal(part, start + index * stepMs)));
  for (const verdict of all(".outcome, .rank, .new-ratings, [data-verdict]", result)) {
    verdict.animate({ visibility: ["hidden", "hidden"] }, duration);
    verdict.animate({ opacity: [0, 1], scale: [0.85, 1] }, { delay: duration, duration: 300, easing: "cubic-bezier(.3, 1.6, .5, 1)" });
  }
  result.querySelector(".counting").animate({ visibility: ["visible", "visible"] }, duration);

  // A push puts the final totals back, so each tick writes them all.
  let begun = 0;
  const clock = result.animate([], duration);
  function tick() {
    const progress = (clock.currentTime - start) / stepMs;
    const totals = new Map();
    steps.forEach((parts, index) => parts.forEach(({ dataset: { adds, to } }) => {
      const share = Math.min(1, Math.max(0, 1.4 * (progress - index)));
      totals.set(to, (totals.get(to) ?? 0) + Math.round(adds * share));
    }));
    for (const [id, total] of totals) byId(id)?.replaceChildren(total);
    const step = Math.min(steps.length, Math.ceil(progress));
    if (step > begun && clock.playState === "running") play("count");
    begun = Math.max(begun, step);
  }
  const ticking = setInterval(tick, 40);
  tick();
  clock.finished.then(() => {
    clearInterval(ticking);
    counting = null;
    // A replay may have gone back meanwhile.
    if (!result.isConnected) return;
    tick();
    giveVerdict();
  });
  function skip() {
    if (clock.currentTime < SKIPS_AFTER_MS) return;
    for (const animation of result.getAnimations({ subtree: true })) animation.finish();
  }
  return { tick, skip };
}

onChange((before) => {
  if (table().dataset.status !== "finished") return;
  if (before.status !== "playing") return counting?.tick();
  const parts = all("#result [data-adds]");
  if (parts.length && wantsMotion()) counting = countScores(byId("result"), stepsOf(parts));
  else giveVerdict();
});

for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, () => counting?.skip());
