// Arrow keys go to the nearest thing that can be touched in their direction, and Enter touches it.

import { onChange, table } from "../site/changes.js";
import { centreOf } from "./island.js";

const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
// Straying to the side counts for more than distance, so that a row or a column is followed.
const COST_OF_STRAYING = 3;

let usingKeys = false;

function touchable() {
  const shown = (selector) => [...table().querySelectorAll(selector)].filter((button) => button.offsetParent);
  const ways = shown(".way");
  return ways.length ? ways : shown(":is(.island, .tray) button:enabled");
}

function nextFrom(button, [east, south]) {
  const from = centreOf(button);
  const costs = touchable().flatMap((other) => {
    const { x, y } = centreOf(other);
    const ahead = (x - from.x) * east + (y - from.y) * south;
    const aside = Math.abs((x - from.x) * south - (y - from.y) * east);
    return ahead > 1 ? [{ other, cost: ahead + aside * COST_OF_STRAYING }] : [];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.other;
}

document.addEventListener("keydown", (event) => {
  usingKeys = true;
  const arrow = ARROWS[event.key];
  const [buttons, focused] = [touchable(), document.activeElement];
  if (!arrow || !buttons.length || event.altKey || event.metaKey || event.ctrlKey) return;
  if (focused !== document.body && !focused.closest(".island, .tray")) return;
  event.preventDefault();
  (buttons.includes(focused) ? nextFrom(focused, arrow) : buttons[0])?.focus();
});
document.addEventListener("pointerdown", () => { usingKeys = false; });

// A move often takes its own button away.
onChange(() => {
  const focused = document.activeElement;
  if (!usingKeys || (focused !== document.body && !focused.disabled && focused.offsetParent)) return;
  const [first] = touchable();
  (first?.matches("#undo") ? document.getElementById("done") : first)?.focus();
});
