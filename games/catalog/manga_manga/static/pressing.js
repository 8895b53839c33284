// Fingers, mice and keys. In a race, and only there, a card is played as it is pressed.

import { table } from "../site/elements.js";
import { send } from "../site/sending.js";
import { onShortcut } from "../site/shortcuts.js";
import { shown, moveFocusAmong } from "../site/focus.js";
import { toggle } from "./choosing.js";
import { canPlay, slap } from "./playing.js";
import { slotForKey } from "./slots.js";
import { chooseColour, closeWheel, isSecondTap, openWheel } from "./wheel.js";

const PRESSABLE = ".slot button, #wheel button, #draw";
const DRAGON = '.hand:not(.choosing) [data-card="dragon"] button';

let actedOnPress = false;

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
  actedOnPress = isSecondTap(event);
  if (actedOnPress) return;
  const button = event.button === 0 && event.target.closest(PRESSABLE);
  // A dragon only opens its wheel, which can be left again.
  actedOnPress = button && ("racing" in table().dataset || button.matches(DRAGON));
  if (actedOnPress) press(button, event);
  else if (!button) closeWheel();
});

// A click with no pointer behind it is a keyboard's or a screen reader's.
document.addEventListener("click", (event) => {
  const button = event.target.closest(PRESSABLE);
  if (!button) return;
  event.preventDefault();
  if (event.detail === 0 || !actedOnPress) press(button);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeWheel());

onShortcut((key, target) => {
  const drawing = key === " " && !target.closest("a, summary, .button");
  const button = slotForKey(key)?.querySelector("button")
    ?? [...document.querySelectorAll("#wheel button")].find((colour) => colour.getAttribute("aria-keyshortcuts") === key)
    ?? (drawing ? document.getElementById("draw") : null);
  if (!button) return false;
  // Once the focus is on the status line, it follows the match to its result.
  if (target === document.body) document.getElementById("status").focus({ preventScroll: true });
  press(button);
  return true;
});

// Where the cards that fit are pointed out, the arrows pass over the others.
moveFocusAmong(() => [shown("#wheel button"), shown(".slot .lit")].find((buttons) => buttons.length) ?? [...shown(".slot button"), ...shown("#go button, #draw")]);
