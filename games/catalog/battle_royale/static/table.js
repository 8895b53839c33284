// Battle Royale's table: moving by touch, drag and keys, animated turns, and cards that slide into
// place.

import { onChange } from "../site/changes.js";
import { table } from "../site/elements.js";
import { arrive, rectOf, wantsMotion } from "../site/motion.js";
import "./dragging.js";
import "./keys.js";
import "./picking.js";
import "./playback.js";

// The opened story lies over the island, so a touch anywhere else closes it.
document.addEventListener("click", ({ target }) => target.closest("#story") || document.getElementById("in-brief")?.removeAttribute("open"));

// A hand can hold a card twice, and then their buttons tell them apart.
const nameOf = (card) => card.closest("button")?.id ?? `card-${card.dataset.card}`;
const cards = () => (wantsMotion() ? [...table().querySelectorAll(".tray .card")] : []);

onChange((_, places) => {
  for (const card of cards()) {
    const from = places.get(nameOf(card));
    const to = rectOf(card);
    arrive(card, from ?? new DOMRect(to.x, to.y + to.height / 3, to.width, to.height * 0.7), { duration: 300 });
  }
}, () => new Map(cards().map((card) => [nameOf(card), rectOf(card)])));
