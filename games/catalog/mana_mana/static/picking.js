// Touching cards picks them, and shows the buttons that the server drew for that pick.

import { onChange } from "../site/changes.js";
import { table } from "../site/elements.js";

// A card touched before this script had loaded was picked by the server.
const picked = new Set([...table().querySelectorAll('.pickable[aria-pressed="true"]')].map((card) => card.id));
const stackOf = (id) => id.replace(/-\d+$/, "");

function show() {
  const [first] = picked;
  const pick = first ? `${stackOf(first)}-${picked.size}` : "";
  for (const card of table().querySelectorAll(".pickable")) {
    card.setAttribute("aria-pressed", picked.has(card.id));
  }
  for (const element of table().querySelectorAll("[data-picks]")) {
    element.hidden = !element.dataset.picks.split(" ").includes(pick);
  }
}

export function toggle(card) {
  const [first] = picked;
  if (first && stackOf(first) !== stackOf(card.id)) picked.clear();
  if (!picked.delete(card.id)) picked.add(card.id);
  show();
}

export function putBack() {
  if (document.activeElement.matches(".offer")) document.getElementById([...picked][0])?.focus();
  picked.clear();
  show();
}

document.addEventListener("click", (event) => {
  const card = event.target.closest(".pickable");
  if (card) {
    event.preventDefault();
    toggle(card);
  } else if (event.target.matches("#hand")) {
    event.target.querySelector(".offer:not([hidden])")?.click();
  }
});
document.addEventListener("keydown", (event) => event.key === "Escape" && putBack());

// Someone connecting or asking for a pause must not undo a half-made choice.
onChange((before) => {
  const now = table().dataset;
  if (now.version !== before.version || !now.yourTurn) picked.clear();
  show();
});
