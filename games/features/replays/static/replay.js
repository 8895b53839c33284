// A replay's controls: buttons, the scrubber, the chart and keys.

import "../site/ending.js";
import "../site/links.js";
import { pause, toggle } from "./playing.js";
import { lastStep, moves, onSeek, queryOf, seek, step } from "./seeking.js";
import "../site/sheet.js";
import { onShortcut } from "../site/shortcuts.js";

// Safari throws if the address changes too often.
const ADDRESS_MS = 300;
const TARGETS = { first: () => 0, back: () => step() - 1, forth: () => step() + 1, last: () => lastStep };
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forth", End: "last" };

const { move: scrubber, eyes: perspective } = document.getElementById("controls").elements;
let held = false;
let addressing = null;

function go(index) {
  pause();
  seek(index);
}

function stepNearest(move) {
  const distances = moves.map((other) => Math.abs(other - move));
  return distances.indexOf(Math.min(...distances));
}

function nextPerspective() {
  perspective.selectedIndex = (perspective.selectedIndex + 1) % perspective.length;
  seek(step());
}

function actionFor(key, target) {
  if (key === " " && !target.closest("button, summary")) return toggle;
  return key === "E" && perspective ? nextPerspective : null;
}

onSeek(() => {
  if (!held) scrubber.value = moves[step()];
  scrubber.setAttribute("aria-valuetext", document.getElementById("count").textContent);
  clearTimeout(addressing);
  addressing = setTimeout(() => history.replaceState(null, "", queryOf(step())), ADDRESS_MS);
});

scrubber.addEventListener("pointerdown", () => { held = true; });
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => { held = false; });
scrubber.addEventListener("input", () => {
  // Log entries for chance lie between the steps, so moving the slider by one could snap it back.
  const nudge = held ? 0 : Math.sign(scrubber.value - moves[step()]);
  const nearest = stepNearest(scrubber.value);
  go(nearest === step() ? nearest + nudge : nearest);
});
perspective?.addEventListener("change", () => seek(step()));

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-go]");
  const plot = event.target.closest(".plot")?.getBoundingClientRect();
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(TARGETS[link.dataset.go]());
  } else if (plot) {
    go(stepNearest(moves[0] + ((event.clientX - plot.x) / plot.width) * (moves[lastStep] - moves[0])));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input[type=text], #sheet")) return;
  // The menu of perspectives handles its own keys, except left and right, which step through the
  // replay.
  if (event.target === perspective && !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
  if (!(event.key in KEYS)) return;
  event.preventDefault();
  go(TARGETS[KEYS[event.key]]());
});
onShortcut((key, target) => {
  const action = actionFor(key, target);
  action?.();
  return Boolean(action);
});
