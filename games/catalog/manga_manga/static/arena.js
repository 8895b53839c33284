// Measures the arena, by which the fight is sized. Container units do that too, but not before
// iOS 16, and with them Chromium styles and paints the whole fight again at every tick of the clock.

import { onChange } from "../site/changes.js";
import { byId } from "../site/elements.js";

// On the root, since a morph would take it off the arena.
const root = document.documentElement;
const observer = new ResizeObserver(([{ contentRect }]) => {
  root.style.setProperty("--across", `${contentRect.width / 100}px`);
  root.style.setProperty("--down", `${contentRect.height / 100}px`);
  root.classList.add("arena-measured");
});
let observed = null;

function watch() {
  if (observed === byId("arena")) return;
  observer.disconnect();
  observed = byId("arena");
  if (observed) observer.observe(observed);
}

onChange(watch);
watch();
