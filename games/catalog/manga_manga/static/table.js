// Manga Manga's animations: the deal, cards hitting the pile, a round's prize, and the final
// scores.

import { onChange } from "../site/changes.js";
import { all, byId, table } from "../site/elements.js";
import { revealPartsWith } from "../site/ending.js";
import { arrive, fly, rectOf } from "../site/motion.js";
import { play } from "../site/sound.js";
import "./arena.js";
import "./countdown.js";
import "./pressing.js";
import { slots } from "./slots.js";

function note() {
  return { ...byId("board")?.dataset, top: byId("arena")?.dataset.top, cards: slots().map((slot) => slot.dataset.card) };
}

function deal() {
  const wait = "followsResult" in byId("board").dataset ? byId("arena").dataset.resultMs - 900 : 0;
  const from = rectOf(byId("arena"));
  all(".slot button").forEach((card, index) => {
    const middle = new DOMRect(from.x + from.width / 2, from.y + from.height / 2, 1, 1);
    arrive(card, middle, { delay: wait + index * 90, duration: 320 });
  });
  const prize = byId("prize");
  if (!prize) return;
  fly("manga-victory-back", rectOf(prize), rectOf(byId(`seat-${prize.dataset.for}`)), { delay: 900, duration: 700 });
  play("prize");
}

// Short, and only the card: the wanted warrior must be there in the very first frame.
function land() {
  const { by } = byId("arena").dataset;
  const from = by === "" ? byId("call").parentElement.querySelector(".wanted svg") : byId(`seat-${by}`);
  if (by !== table().dataset.seat || by === "") arrive(byId("pile").firstElementChild, rectOf(from), { duration: 150 });
  if (byId("pile").querySelector("[href$=dragon]")) play("dragon");
  else play(by === "" ? "flip" : "slap");
}

function showDrawn(before) {
  slots().forEach((slot, index) => {
    if (slot.dataset.card === before[index]) return;
    arrive(slot.querySelector("button"), rectOf(byId("draw") ?? byId("prize")), { duration: 160 });
  });
}

revealPartsWith(({ children: [face, back] }, delay) => {
  back.animate({ visibility: ["visible", "visible"], scale: ["1 1", "0 1"] }, { delay, duration: 130, fill: "backwards" });
  face.animate({ scale: ["0 1", "1.3 1.3", "1 1"] }, { delay: delay + 130, duration: 260, fill: "backwards" });
});

onChange((was, before) => {
  const now = note();
  if (!now.round) return;
  if (now.round !== before.round) return deal();
  if (now.top && now.top !== before.top) land();
  showDrawn(before.cards);
}, note);
