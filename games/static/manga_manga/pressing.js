// Fingers, mice and keys. A card is played when it is pressed, not when it is let go.

import { send } from "../site/sending.js";
import { toggle } from "./choosing.js";
import { canPlay, slap } from "./slapping.js";
import { slotForKey } from "./slots.js";
import { chooseColour, closeWheel, openWheel } from "./wheel.js";

const PRESSABLE = ".slot button, #wheel button, #draw";

function press(button, pointer) {
  const slot = button.closest(".slot");
  if (button.disabled) return;
  if (button.closest("#wheel")) return chooseColour(button);
  closeWheel();
  if (slot?.closest(".choosing")) toggle(slot);
  else if (!canPlay()) return;
  else if (!slot) send(button);
  else if (slot.dataset.card === "dragon") openWheel(slot, pointer);
  else slap(slot, button);
}

document.addEventListener("pointerdown", (event) => {
  const button = event.target.closest(PRESSABLE);
  if (button && event.button === 0) press(button, event);
  else closeWheel();
});

// A click with no pointer behind it is a keyboard's or a screen reader's.
document.addEventListener("click", (event) => {
  const button = event.target.closest(PRESSABLE);
  if (!button) return;
  event.preventDefault();
  if (event.detail === 0) press(button);
});

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea")) return;
  if (event.key === "Escape") return closeWheel();
  // By position, since some keyboards have their digits on Shift.
  const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const colours = [...document.querySelectorAll("#wheel button")];
  const drawing = event.key === " " && !event.target.closest("a, summary, .menu, .button");
  const button = slotForKey(digit)?.querySelector("button")
    ?? colours.find((colour) => colour.getAttribute("aria-keyshortcuts") === event.key.toUpperCase())
    ?? (drawing ? document.getElementById("draw") : null);
  if (!button) return;
  event.preventDefault();
  press(button);
});
