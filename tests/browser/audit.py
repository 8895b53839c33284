"""Checks that any page must pass."""

from axe_playwright_python.sync_playwright import Axe

AXE = Axe().axe_script
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
NARROWEST = {"width": 320, "height": 568}

FINDINGS = """async (options) => {
  // Halfway through a fade, any text is too faint.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
OVERFLOWS = """() => {
  const width = document.documentElement.clientWidth;
  const found = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    if (!data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
    // People's own words may be cut short with an ellipsis.
    if (holder.closest("bdi, svg, select, textarea")) continue;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    let spills = text.left < -1 || text.right > width + 1;
    for (let box = holder; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const unseen = style.clipPath === "inset(50%)" || style.clip !== "auto";
      if (unseen || /auto|scroll/.test(style.overflowX)) {
        spills = false;
        break;
      }
      const framed = box.matches("button, .button, .panel, .tag, th, td");
      if (style.overflowX === "visible" && !framed) continue;
      const { left, right } = box.getBoundingClientRect();
      spills ||= text.left < left - 1 || text.right > right + 1;
    }
    if (spills) found.push(data.trim());
  }
  return found;
}"""


def axe_findings(page):
    """In light and in dark. Only colours differ between them."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.emulate_media(color_scheme="dark")
    colours = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
    in_dark = page.evaluate(FINDINGS, {"runOnly": colours})
    page.emulate_media(color_scheme="light")
    in_light = page.evaluate(FINDINGS, {"runOnly": {"type": "tag", "values": STANDARDS}})
    return in_light + [f"in dark, {finding}" for finding in in_dark]


def overflows(page):
    """The texts that leave the screen or their box, or are cut off."""
    return page.evaluate(OVERFLOWS)
