// Tapping a piece that has no move shows its explanation from the rules' key.

import { spoken } from "./announcer.js";
import { onChange } from "./changes.js";
import { all, byId, table } from "./elements.js";

const SLACK_PX = 10;
const GAP_PX = 8;

const help = byId("piece-help");
const entries = all("[data-explains]", byId("sheet"));
let press = null;

/** The piece at `target` that this line of the key is about, if any. */
function pieceFor({ dataset: { explains, holding } }, target) {
  const piece = target.closest(explains);
  return !holding || piece?.querySelector(holding) ? piece : null;
}

function explain(target) {
  const found = entries.filter((entry) => pieceFor(entry, target));
  if (!found.length) return;
  const piece = pieceFor(found[0], target);
  const title = Object.assign(document.createElement("b"), { textContent: spoken(piece) });
  const key = Object.assign(document.createElement("ul"), { className: "key" });
  key.append(...found.map((entry) => entry.cloneNode(true)));
  help.replaceChildren(title, key);
  help.hidden = false;
  const [{ x, width, top, bottom }, own] = [piece.getBoundingClientRect(), help.getBoundingClientRect()];
  const within = (value, room) => `${Math.max(GAP_PX, Math.min(value, room - GAP_PX))}px`;
  help.style.left = within(x + (width - own.width) / 2, innerWidth - own.width);
  help.style.top = within(top > innerHeight - bottom ? top - own.height - GAP_PX : bottom + GAP_PX, innerHeight - own.height);
}

// A disabled button gets no click, but it does get these.
document.addEventListener("pointerdown", (event) => {
  const isIdle = event.button === 0 && event.target.closest("#table") && !event.target.closest("a, button:enabled");
  press = isIdle ? event : null;
  help.hidden ||= !help.contains(event.target);
}, { capture: true });
document.addEventListener("pointerup", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PX) explain(press.target);
  press = null;
});
// Not before the click, which would fall on whatever lies beneath.
help.addEventListener("click", () => { help.hidden = true; });
for (const kind of ["keydown", "scroll"]) document.addEventListener(kind, () => { help.hidden = true; });
onChange(() => { help.hidden ||= "racing" in table().dataset; });
