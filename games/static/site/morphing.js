// How a fragment is morphed into the page.

// Only a field that is being typed in keeps its state. A focused button would keep its old move and
// label.
document.addEventListener("htmx:oobBeforeSwap", () => {
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input, textarea");
});
// A push holds only a placeholder for each region inside an element. Those that changed follow it.
const isKept = (shown, next) => shown.id === next.id && next.hasAttribute?.("data-kept");

// A region whose content is the same comes with its attributes alone.
function copyAttributes(shown, next) {
  for (const name of new Set([...shown.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === "data-same" || name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

Idiomorph.defaults.callbacks.beforeNodeMorphed = (shown, next) => {
  if (!next.hasAttribute?.("data-same")) return !isKept(shown, next) && !shown.isEqualNode(next);
  copyAttributes(shown, next);
  return false;
};
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

// Beside elements without an id, the morph may drop a region and make one of those its placeholder.
let regions = [];
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  regions = [...detail.fragment.querySelectorAll("[data-kept]")].map(({ id }) => detail.target.querySelector(`#${id}`));
});
document.addEventListener("htmx:oobAfterSwap", () => {
  for (const region of regions.splice(0)) {
    if (region && !region.isConnected) document.getElementById(region.id)?.replaceWith(region);
  }
});
