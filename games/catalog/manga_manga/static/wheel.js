// A dragon and its colour in one gesture: press, slide to a warrior, let go. A tap works too.

import { onChange } from "../site/changes.js";
import { rectOf } from "../site/motion.js";
import { slap } from "./playing.js";

const RADIUS = 106;
const SLIDE_PX = 22;
const SECOND_TAP_MS = 500;

const wheel = () => document.getElementById("wheel");
const choices = () => [...wheel().children];
let open = null;

function show() {
  if (!wheel()) open = null;
  else wheel().toggleAttribute("hidden", !open);
  if (!open) return;
  const within = (value, size) => `${Math.min(Math.max(value, RADIUS), size - RADIUS)}px`;
  Object.assign(wheel().style, { left: within(open.x, innerWidth), top: within(open.y, innerHeight) });
}

export function closeWheel() {
  if (open && wheel()?.contains(document.activeElement)) document.querySelector(`#${open.id} button`)?.focus({ preventScroll: true });
  open = null;
  wheel()?.querySelector(".aimed")?.classList.remove("aimed");
  show();
}

export function openWheel(slot, event) {
  const { x, y, width, height } = rectOf(slot);
  open = { id: slot.id, x: event?.clientX ?? x + width / 2, y: event?.clientY ?? y + height / 2, sliding: Boolean(event), at: event?.timeStamp };
  show();
  if (!event) choices()[0].focus();
}

/** At the screen's edge the wheel can't lie around the finger, and a colour comes under it. */
export function isSecondTap({ clientX, clientY, timeStamp }) {
  return Boolean(open) && timeStamp - open.at < SECOND_TAP_MS && Math.hypot(clientX - open.x, clientY - open.y) < SLIDE_PX;
}

export function chooseColour(button) {
  const slot = open ? document.getElementById(open.id) : document.querySelector('.slot[data-card="dragon"]');
  closeWheel();
  slap(slot, button);
}

function aimedAt({ clientX, clientY }) {
  if (Math.hypot(clientX - open.x, clientY - open.y) < SLIDE_PX) return null;
  const distance = (button) => {
    const { x, y, width } = rectOf(button);
    return Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY);
  };
  return choices().reduce((best, button) => (distance(button) < distance(best) ? button : best));
}

document.addEventListener("pointermove", (event) => {
  if (!open?.sliding) return;
  const aim = aimedAt(event);
  choices().forEach((button) => button.classList.toggle("aimed", button === aim));
});
document.addEventListener("pointerup", (event) => {
  if (!open?.sliding) return;
  const aim = aimedAt(event);
  open.sliding = false;
  if (aim) chooseColour(aim);
});
onChange(show);
