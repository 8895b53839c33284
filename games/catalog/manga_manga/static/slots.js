// Where each slot is shown. Of two equal cards the rules play the first, but the one that was
// pressed is the one that must leave, so the two slots trade places on the screen.

import { onChange } from "../site/changes.js";

let places = [];

export const slots = () => [...document.querySelectorAll(".slot")];
export const slotForKey = (key) => slots().find((slot) => slot.dataset.key === key);

function show() {
  slots().forEach((slot, index) => {
    places[index] ??= index;
    slot.style.order = places[index];
    slot.dataset.key = (places[index] + 1) % 10;
    slot.firstElementChild?.setAttribute("aria-keyshortcuts", slot.dataset.key);
  });
}

/** Returns the slot that the rules will empty for this card, and shows it in this slot's place. */
export function bringToPlace(pressed) {
  const all = slots();
  const [from, to] = [all.findIndex((slot) => slot.dataset.card === pressed.dataset.card), all.indexOf(pressed)];
  [places[from], places[to]] = [places[to], places[from]];
  show();
  return all[from];
}

onChange((_, round) => {
  if (round !== document.getElementById("board")?.dataset.round) places = [];
  show();
}, () => document.getElementById("board")?.dataset.round);
show();
