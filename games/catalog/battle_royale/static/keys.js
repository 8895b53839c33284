// A tile is touched by typing its name. A digit alone is a card or a choice, and 0 is Done.

import { onShortcut } from "../site/shortcuts.js";
import { shown, moveFocusAmong } from "../site/focus.js";

const SINGLE = { 0: "#done", Backspace: "#undo" };

let file = "";

function buttonFor(key) {
  if (file && /^[1-5]$/.test(key)) return shown(`#touch-${file}${key}`)[0];
  return key in SINGLE ? shown(SINGLE[key])[0] : shown(".tray :is(.hand, .choices, .recruits) button")[key - 1];
}

onShortcut((key) => {
  const button = buttonFor(key);
  file = /^[A-E]$/.test(key) ? key.toLowerCase() : "";
  button?.focus();
  button?.click();
  return Boolean(button || file);
});

// Undo comes last, so that the last step leaves the focus on Done.
moveFocusAmong(() => {
  const ways = shown(".way");
  return ways.length ? ways : [...shown(":is(.island, .tray) button:not([name=command])"), ...shown(".tray [name=command]")];
});
