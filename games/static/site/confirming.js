// For those who chose it: over days, a move that can't be undone waits for a second tap.

import { onChange } from "./changes.js";
import { prompt, table } from "./elements.js";

const bar = document.getElementById("confirmation");
const [cancel, confirm] = bar?.querySelectorAll("button") ?? [];
let pressed = null;
let opener = null;

function dismiss() {
  if (!bar) return;
  if (bar.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  bar.hidden = true;
  pressed?.classList.remove("unconfirmed");
  pressed = null;
}

/** True if this button's move now waits for its confirmation, and must not be sent. */
export function holdBack(button) {
  const { overDays, final } = table().dataset;
  const canBeUndone = final && !final.includes(`|${button.value}|`);
  dismiss();
  if (!bar || button === confirm || button.name !== "move" || overDays === undefined || canBeUndone) return false;
  pressed = button;
  pressed.classList.add("unconfirmed");
  confirm.value = button.value;
  bar.hidden = false;
  opener = document.activeElement;
  confirm.focus();
  return true;
}

cancel?.addEventListener("click", dismiss);
// Touching the table again is a change of mind.
document.addEventListener("pointerdown", ({ target }) => target.closest("#table") && dismiss(), { capture: true });
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
onChange((_, asked) => {
  if (asked === prompt()) pressed?.classList.add("unconfirmed");
  else dismiss();
}, prompt);
