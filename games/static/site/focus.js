// The focus at a table: arrow keys move it, and a move that takes its button away doesn't lose it.

import { onChange } from "./changes.js";
import { all, byId, FOCUSED_BY_KEYS, prompt, table } from "./elements.js";
import { centreOf } from "./motion.js";

const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
// Sideways distance counts for more than forward distance, so that the focus follows a row or a
// column.
const COST_OF_STRAYING = 3;

const canHoldFocus = (element) => !element.disabled && element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
let touchable = () => [];
let held = null;

export const shown = (selector) => all(selector).filter(canHoldFocus);

/** `buttons` gives what the arrows can reach just now. The first is where a decision starts. */
export function moveFocusAmong(buttons) {
  touchable = buttons;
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

/**
 * Between turns the focus rests on the status line. It stays there when a turn comes, since moving
 * it would cut short a screen reader that is still telling the others' moves.
 */
function keepFocus(turnGoesOn = false) {
  if (!held || ![document.body, held.element].includes(document.activeElement)) return;
  const resting = byId("result") ?? byId("status");
  if (canHoldFocus(held.element) && !(held.element === resting && turnGoesOn)) return;
  const next = turnGoesOn ? touchable()[0] ?? shown(".status-text button")[0] : null;
  (next ?? resting)?.focus({ preventScroll: !held.byKeys });
}

document.addEventListener("focusin", ({ target }) => {
  held = target.closest("#table, #confirmation") && { element: target, byKeys: target.matches(FOCUSED_BY_KEYS) };
});
document.addEventListener("pointerdown", () => { held = null; });
for (const kind of ["click", "keydown"]) document.addEventListener(kind, () => setTimeout(keepFocus));

document.addEventListener("keydown", (event) => {
  const [arrow, focused] = [ARROWS[event.key], document.activeElement];
  if (!arrow || event.altKey || event.metaKey || event.ctrlKey) return;
  if (focused !== document.body && !focused.closest("#status, #board button")) return;
  const buttons = touchable();
  const next = buttons.includes(focused) ? nextFrom(focused, arrow) : buttons[0];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

onChange((before, asked) => {
  const turnGoesOn = Boolean(before.yourTurn && table().dataset.yourTurn) && asked !== prompt();
  // A morph may have moved the button that had the focus.
  if (held && document.activeElement === document.body && document.hasFocus()) held.element.focus({ preventScroll: true });
  // After the game's own scripts, which show and hide buttons.
  queueMicrotask(() => keepFocus(turnGoesOn));
}, prompt);
