// How a fragment is morphed into the page.

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
// A push holds only a placeholder for each region inside an element. Those that changed follow it.
const isKept = (shown, next) => shown.id === next.id && next.hasAttribute?.("data-kept");
Idiomorph.defaults.callbacks.beforeNodeMorphed = (shown, next) => !isKept(shown, next) && !shown.isEqualNode(next);

// Only a field that is being typed in keeps its state. A focused button would keep its old move and
// label.
document.addEventListener("htmx:oobBeforeSwap", () => {
  Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input, textarea");
});

function copyAttributes(shown, next) {
  for (const name of new Set([...shown.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === "data-same" || name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

function morphRegion(shown, next) {
  const inner = [...next.querySelectorAll("[data-kept]")].map(({ id }) => document.getElementById(id));
  const kept = inner.filter((region) => shown.contains(region));
  Idiomorph.morph(shown, [next]);
  // Beside elements without an id, the morph may drop a region and make one of those its placeholder.
  for (const region of kept) {
    if (!region.isConnected) document.getElementById(region.id)?.replaceWith(region);
  }
}

// A push is one swap. With a swap for each region, htmx took twice as long as the morphs.
htmx.defineExtension("regions", {
  isInlineSwap: (style) => style === "regions",
  handleSwap(style, _target, fragment) {
    if (style !== "regions") return false;
    const withRequests = [];
    for (const next of [...fragment.firstElementChild.children]) {
      const shown = document.getElementById(next.id);
      if (!shown) continue;
      if (next.querySelector("[hx-get], [hx-post]")) withRequests.push(next.id);
      if (next.hasAttribute("data-same")) copyAttributes(shown, next);
      else morphRegion(shown, next);
    }
    return withRequests.map((id) => document.getElementById(id));
  },
});
