// How a fragment is morphed into the page.

// Only a field that is being typed in keeps its state. A focused button would keep its old move and
// label.
document.addEventListener("htmx:oobBeforeSwap", () => {
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input, textarea");
});
Idiomorph.defaults.callbacks.beforeNodeMorphed = (shown, next) => !shown.isEqualNode(next);
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
