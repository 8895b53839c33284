// How a fragment is morphed into the page.

// Only a field that is being typed in keeps its state. A focused button would keep its old move and
// label.
document.addEventListener("htmx:oobBeforeSwap", () => {
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input, textarea");
});
// A push holds only a placeholder for each region inside an element. Those that changed follow it.
const isKept = (shown, next) => shown.id === next.id && next.hasAttribute?.("data-kept");
Idiomorph.defaults.callbacks.beforeNodeMorphed = (shown, next) => !isKept(shown, next) && !shown.isEqualNode(next);
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
