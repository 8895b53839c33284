// Single keys, and the switch in the sheet of rules that turns them off.

import { cookie, setCookie } from "./cookies.js";
import { byId } from "./elements.js";

const shortcuts = byId("shortcuts");

/** Offer `listener` each capital letter, digit or other key. It returns true if it used it. */
export function onShortcut(listener) {
  document.addEventListener("keydown", (event) => {
    if (!shortcuts?.checked || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input:not([type=range]), textarea, select, .menu, #sheet, #chat, #confirmation")) return;
    // Digits go by position, since some keyboards have them on Shift.
    if (event.key === "Shift") return;
    const digit = event.code.match(/^Digit(\d)$/)?.[1];
    if (listener(digit ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key), event.target)) event.preventDefault();
  });
}

// A TV has no switch, and takes no keys.
if (shortcuts) {
  byId("keyboard").hidden = false;
  shortcuts.checked = cookie("shortcuts") !== "off";
  shortcuts.addEventListener("change", () => setCookie("shortcuts", shortcuts.checked ? "on" : "off"));
}
