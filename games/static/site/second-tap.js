// A control that has just appeared under the finger ignores a tap, which was meant for the one
// that was there before. A clear shield covers that spot for a moment, on the next page too.

const SHIELD_MS = 500;
// On a slow line, the answer to a tap can take this long to change the page.
const WATCH_MS = 5000;
const GLANCE_MS = 40;
// A finger never comes down twice on the very same point.
const AROUND = [[0, 0], [-8, 0], [8, 0], [0, -8], [0, 8]];
const RACE = "[data-racing] #board";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let tap = null;
let watching = null;
let lifting = null;
let moved = true;

const elementAt = (x, y) => document.elementsFromPoint(x, y).find((found) => found !== shield);

/**
 * Identifies what a press would do, if anything. The same button counts as a new one once the table
 * has changed.
 */
function meaningAt(x, y) {
  const control = elementAt(x, y)?.closest("a, button, summary");
  // Picking a piece does nothing yet, and in a race, pressing what has just appeared is the game.
  if (!control || control.disabled || control.name === "pick" || control.closest(RACE)) return "";
  const table = control.form?.id === "moves" && document.getElementById("table");
  const question = table && (control.name === "command" ? table.dataset.revision : control.form.elements.prompt?.value);
  const page = control.form?.method === "post" && performance.timeOrigin;
  return [control.id || control.getAttribute("aria-label") || control.textContent.trim(), control.value, question, page].join("|");
}

function meanings({ x, y }) {
  // A race has no time to look around the finger.
  if (document.querySelector(RACE)?.contains(elementAt(x, y) ?? null)) return [];
  return AROUND.map(([east, south]) => meaningAt(x + east, y + south));
}

function lift() {
  clearTimeout(lifting);
  shield.remove();
}

const isOver = () => !tap || Date.now() - tap.at > WATCH_MS;

function glance() {
  if (isOver()) return clearInterval(watching);
  const before = tap.meanings;
  tap.meanings = meanings(tap);
  if (!tap.meanings.some((meaning, index) => meaning && meaning !== before[index])) return;
  lift();
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  document.body.append(shield);
  lifting = setTimeout(lift, SHIELD_MS);
}

function watch(latest) {
  tap = latest;
  clearInterval(watching);
  watching = setInterval(glanceIfMoved, GLANCE_MS);
}

// Finding what lies under a point is slow on an island of some hundred pieces.
function glanceIfMoved() {
  const moving = document.getAnimations().some(({ playState }) => playState === "running");
  if (moved || moving || isOver()) glance();
  moved = moving;
}
const noteMovement = () => { moved = true; };
new MutationObserver(noteMovement).observe(document, { subtree: true, childList: true, attributes: true });
for (const kind of ["scroll", "resize", "toggle", "load"]) addEventListener(kind, noteMovement, { capture: true });
document.fonts.addEventListener("loadingdone", noteMovement);

// No other listener gets the event, or it would close the menu that the first tap opened.
for (const kind of ["pointerdown", "mousedown", "click"]) {
  addEventListener(kind, (event) => {
    if (event.target !== shield) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}
// A click with no pointer behind it is a keyboard's or a script's.
document.addEventListener("click", ({ detail, clientX: x, clientY: y }) => {
  if (!detail) return;
  watch({ x, y, at: Date.now(), meanings: meanings({ x, y }) });
  setTimeout(glance);
}, { capture: true });
document.addEventListener("pointerdown", () => { tap = null; }, { capture: true });
// After the other listeners, which show and hide buttons.
document.addEventListener("htmx:oobAfterSwap", () => queueMicrotask(glance));
// Holding Enter would press whatever gets the focus next.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.matches("button, summary")) event.preventDefault();
});

try {
  watch(JSON.parse(sessionStorage.getItem("tap")));
  addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(tap)));
  glance();
} catch {
  // A browser that blocks cookies has no storage either, and its user can only be a spectator.
}
