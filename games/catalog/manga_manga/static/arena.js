// Before iOS 16, a stylesheet can't size the fight by its arena.

import { onChange } from "../site/changes.js";
import { byId } from "../site/elements.js";

if (!CSS.supports("width", "1cqw")) {
  // On the root, since a morph would take it off the arena.
  const { style } = document.documentElement;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    style.setProperty("--across", `${contentRect.width / 100}px`);
    style.setProperty("--down", `${contentRect.height / 100}px`);
  });
  const watch = () => {
    observer.disconnect();
    if (byId("arena")) observer.observe(byId("arena"));
  };
  onChange(watch);
  watch();
}
