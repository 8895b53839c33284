// The sheet of rules, the shortcuts that it can turn off, and a piece's line of its key on a tap.

import { spoken } from "./announcer.js";
import { onChange, table } from "./changes.js";

const SLACK_PX = 10;
const GAP_PX = 8;

const [sheet, meaning, shortcuts] = ["sheet", "meaning", "shortcuts"].map((id) => document.getElementById(id));
const entries = [...sheet.querySelectorAll("[data-explains]")];
let press = null;

/** Offer `listener` each capital letter, digit or other key. It returns true if it used it. */
export function onShortcut(listener) {
  document.addEventListener("keydown", (event) => {
    if (!shortcuts.checked || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input:not([type=range]), textarea, select, .menu, #sheet, #chat, #confirmation")) return;
    // By position, since some keyboards have their digits on Shift.
    const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (listener(digit ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key), event.target)) event.preventDefault();
  });
}

function explain(target) {
  const found = entries.filter((entry) => target.closest(entry.dataset.explains));
  if (!found.length) return;
  const piece = target.closest(found[0].dataset.explains);
  const title = Object.assign(document.createElement("b"), { textContent: spoken(piece) });
  const key = Object.assign(document.createElement("ul"), { className: "key" });
  key.append(...found.map((entry) => entry.cloneNode(true)));
  meaning.replaceChildren(title, key);
  meaning.hidden = false;
  const [{ x, width, top, bottom }, own] = [piece.getBoundingClientRect(), meaning.getBoundingClientRect()];
  const within = (value, room) => `${Math.max(GAP_PX, Math.min(value, room - GAP_PX))}px`;
  meaning.style.left = within(x + (width - own.width) / 2, innerWidth - own.width);
  meaning.style.top = within(top > innerHeight - bottom ? top - own.height - GAP_PX : bottom + GAP_PX, innerHeight - own.height);
}

// A disabled button gets no click, but it does get these.
document.addEventListener("pointerdown", (event) => {
  const isIdle = event.button === 0 && event.target.closest("#table") && !event.target.closest("a, button:enabled");
  press = isIdle ? event : null;
  meaning.hidden ||= !meaning.contains(event.target);
}, { capture: true });
document.addEventListener("pointerup", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PX) explain(press.target);
  press = null;
});
// Not before the click, which would fall on whatever lies beneath.
meaning.addEventListener("click", () => { meaning.hidden = true; });
for (const kind of ["keydown", "scroll"]) document.addEventListener(kind, () => { meaning.hidden = true; });
onChange(() => { meaning.hidden ||= "racing" in table().dataset; });

// The sheet would hide whatever had the focus behind it.
sheet.addEventListener("focusout", ({ relatedTarget }) => {
  if (sheet.popover && relatedTarget && !relatedTarget.closest("#sheet, #open-sheet")) sheet.hidePopover();
});
onShortcut((key) => key === "?" && sheet.popover && sheet.togglePopover(true));

document.getElementById("keyboard").hidden = false;
shortcuts.checked = !document.cookie.includes("shortcuts=off");
shortcuts.addEventListener("change", () => {
  document.cookie = `shortcuts=off; path=/; max-age=${shortcuts.checked ? 0 : 31536000}; samesite=lax`;
});
