// Battle Royale's table: moving by touch, drag and keys, animated turns, and cards that slide into
// place.

import { onChange } from "../site/changes.js";
import { table } from "../site/elements.js";
import { arrive, rectOf, wantsMotion } from "../site/motion.js";
import "./dragging.js";
import "./keys.js";
import "./picking.js";
import "./playback.js";

const cards = () => (wantsMotion() ? [...table().querySelectorAll(".tray .card")] : []);

onChange((_, places) => {
  for (const card of cards()) {
    const from = places.get(card.dataset.card);
    const to = rectOf(card);
    arrive(card, from ?? new DOMRect(to.x, to.y + to.height / 3, to.width, to.height * 0.7), { duration: 300 });
  }
}, () => new Map(cards().map((card) => [card.dataset.card, rectOf(card)])));
