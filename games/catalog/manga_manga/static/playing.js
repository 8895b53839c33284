// Playing a card: it leaves the hand at once, and comes back if the server says so.

import { onChange } from "../site/changes.js";
import { byId, prompt } from "../site/elements.js";
import { arrive, rectOf, wantsMotion } from "../site/motion.js";
import { onRefusal, send } from "../site/sending.js";
import { play } from "../site/sound.js";
import { bringToPlace } from "./slots.js";

// This soon after the top card has changed, a press was still meant for the previous card.
const FINGER_MS = 400;
const GIVE_UP_MS = 4000;

const wanted = () => byId("arena")?.dataset.wanted;
let thrown = null;
let earlier = { at: -Infinity };
let unlocking = null;

export const canPlay = () => !thrown && !byId("hand")?.matches(".locked, .barred") && byId("call")?.hidden;

function putOnPile(slot) {
  const face = slot.querySelector(".card");
  const [from, to] = [rectOf(face), rectOf(byId("pile").querySelector(".card"))];
  const copy = face.cloneNode(true);
  copy.removeAttribute("id");
  copy.classList.add("in-flight");
  Object.assign(copy.style, { left: `${to.x + 8}px`, top: `${to.y + 8}px`, width: `${to.width - 12}px`, height: `${to.height - 12}px`, rotate: "4deg" });
  document.body.append(copy);
  arrive(copy, from, { duration: 110 });
  return copy;
}

function settle() {
  if (!thrown) return;
  const { id, copy, timer } = thrown;
  thrown = null;
  clearTimeout(timer);
  byId(id)?.classList.remove("thrown");
  arrive(byId(id)?.querySelector("button"), rectOf(copy), { duration: 200 });
  copy.remove();
}

/** Play a slot's card with `button`, which is the card itself or a colour for its dragon. */
export function slap(pressed, button) {
  if (!canPlay() || button.disabled) return;
  const [colour] = pressed.dataset.card.split("/");
  const late = performance.now() - earlier.at < FINGER_MS && colour === earlier.wanted && colour !== wanted();
  if (!send(button, late ? earlier.prompt : prompt())) return;
  const slot = bringToPlace(pressed);
  thrown = { id: slot.id, prompt: prompt(), copy: putOnPile(slot), timer: setTimeout(settle, GIVE_UP_MS) };
  slot.classList.add("thrown");
}

function showLockOut() {
  const left = Number(byId("board")?.dataset.locked);
  clearTimeout(unlocking);
  byId("hand")?.classList.toggle("locked", left > 0);
  if (left) unlocking = setTimeout(() => byId("hand")?.classList.remove("locked"), left);
}

onChange((_, before) => {
  if (before.wanted !== wanted()) earlier = { ...before, at: performance.now() };
  if (thrown && thrown.prompt === prompt()) byId(thrown.id).classList.add("thrown");
  else settle();
  showLockOut();
  if (byId("hand")?.matches(".locked") && !before.locked) {
    play("wrong");
    if (wantsMotion()) byId("hand").animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 220);
  }
}, () => ({ wanted: wanted(), prompt: prompt(), locked: byId("hand")?.matches(".locked") }));
onRefusal(settle);
showLockOut();
