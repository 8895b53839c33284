// While discs are being used, touching cards picks them for a discard or a swap.

import { onChange } from "../site/changes.js";
import { table } from "../site/elements.js";
import { bringToPlace, slots } from "./slots.js";

const picked = new Set();

function show() {
  if (!document.getElementById("go")) return;
  const cards = [...picked].map((id) => document.getElementById(id).dataset.card).sort();
  for (const slot of slots()) slot.firstElementChild?.setAttribute("aria-pressed", picked.has(slot.id));
  for (const button of document.querySelectorAll("#go [data-kind]")) {
    const { kind, fewest, most } = button.dataset;
    button.disabled = cards.length < fewest || cards.length > most;
    if (fewest > 0) button.value = ["disc", kind, ...cards].join(" ");
  }
}

export function toggle(slot) {
  if (!picked.delete(slot.id)) picked.add(picked.size ? slot.id : bringToPlace(slot).id);
  show();
}

onChange((before) => {
  if (before.version !== table().dataset.version) picked.clear();
  show();
});
