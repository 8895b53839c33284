// The countdown into a fight, and into one that was interrupted.

import { onChange } from "../site/changes.js";
import { byId } from "../site/elements.js";
import { wantsMotion } from "../site/motion.js";
import { play } from "../site/sound.js";

const SHOUT_MS = 700;
const BEAT_MS = 900;
const BEATS = 3;

let plan = null;
let timer = null;
let lastWord = null;

function makePlan() {
  const { phase, countdown } = byId("board")?.dataset ?? {};
  const clock = byId("clock")?.dataset;
  const resuming = phase === "fight" && countdown > 0;
  const looking = phase === "look" && clock && "running" in clock;
  plan = resuming || looking ? { resuming, endsAt: performance.now() + Number(resuming ? countdown : clock.left) } : null;
  show();
}

function show() {
  const call = byId("call");
  if (!call) return;
  const left = plan ? plan.endsAt - performance.now() : Infinity;
  const beats = Math.ceil((left - SHOUT_MS) / BEAT_MS);
  // A new fight begins with the server's flip, and an interrupted one when the count is over.
  call.toggleAttribute("hidden", plan?.resuming ? left <= 0 : beats > BEATS);
  const word = call.hidden ? null : String(beats > 0 ? beats : call.dataset.call);
  if (call.textContent !== (word ?? "")) call.textContent = word;
  call.classList.toggle("shout", beats <= 0);
  if (word && word !== lastWord) {
    play(beats > 0 ? "tick" : "go");
    if (wantsMotion()) call.animate({ letterSpacing: [".15em", "0em"] }, 160);
  }
  lastWord = word;
  clearTimeout(timer);
  if (left > 0 && plan) timer = setTimeout(show, 30);
}

onChange(makePlan);
makePlan();
