// Mana Mana's motion: cards fly to where a move put them, and stones count up.

import { onChange } from "../site/changes.js";
import { all, table } from "../site/elements.js";
import { arrive, countUp, fly, rectOf, wantsMotion } from "../site/motion.js";
import { play } from "../site/sound.js";
import "./keys.js";
import "./picking.js";

const STAGGER_MS = 70;
// A table's own payouts go up to 20, which must not still be counting at the next move.
const MOST_STONES = 6;

const last = (selector, count) => all(selector).slice(-count);
// Measuring lays the page out, which is wasted where nothing will move.
const measure = (element) => (wantsMotion() ? rectOf(element) : null);
const rectAt = (id) => measure(document.getElementById(id));

function note() {
  return {
    cards: new Map(all(".pickable").map((card) => [card.id, measure(card.firstElementChild)])),
    mana: new Map(all(".purse b").map((purse) => [purse.id, Number(purse.textContent)])),
  };
}

/**
 * Returns where the last `count` cards of a stack were, and removes them from the noted positions.
 */
function lift(cards, stack, count) {
  return [...cards.keys()].filter((id) => id.startsWith(stack)).slice(-count).map((id) => {
    const rect = cards.get(id);
    cards.delete(id);
    return rect;
  });
}

function showTake(cards, seat, colour, count) {
  lift(cards, `display-${colour}`, count).forEach((from, index) => {
    const timing = { delay: index * STAGGER_MS };
    if (seat !== table().dataset.seat) return fly(`mana-${colour}`, from, rectAt(`held-${seat}`), { ...timing, duration: 750, easing: "ease-in-out" });
    arrive(last(`[id^=hand-${colour}] .card`, count)[index], from, timing);
  });
}

function showLay(cards, seat, colour, count, at) {
  const own = seat === table().dataset.seat ? lift(cards, `hand-${colour}`, count) : [];
  last(`#place-${at} .row.${colour} .card`, count).forEach((card, index) => {
    arrive(card, own[index] ?? rectAt(`held-${seat}`), { delay: index * STAGGER_MS, duration: 620 });
  });
}

function settle(cards) {
  for (const card of all(".pickable")) {
    const face = card.firstElementChild;
    if (cards.has(card.id)) arrive(face, cards.get(card.id), { duration: 300 });
    else if (card.id.startsWith("display")) arrive(face, rectAt("deck"), { delay: 200 });
  }
}

function showMana(purse, before, source) {
  const gain = Number(purse.textContent) - before;
  const stone = measure(purse.previousElementSibling);
  for (let index = 0; source && index < Math.min(gain, MOST_STONES); index += 1) {
    const from = new DOMRect(source.x + source.width / 2 - 11, source.y + source.height / 2 - 11, 22, 22);
    fly("mana-stone", from, stone, { delay: 250 + index * 90 });
  }
  countUp(purse, before, 160 * Math.min(1, MOST_STONES / Math.abs(gain)));
  if (gain) play(gain > 0 ? "earn" : "pay", 300);
}

onChange((before, { cards, mana }) => {
  const [seat, kind, colour, count, at] = (document.getElementById("board")?.dataset.event ?? "").split(" ");
  if (before.status === "open" && table().dataset.status === "playing") return settle(cards);
  if (table().dataset.version - before.version !== 1 || table().dataset.status !== "playing") return;
  if (kind === "take") showTake(cards, seat, colour, Number(count));
  if (kind === "lay") showLay(cards, seat, colour, Number(count), at);
  settle(cards);
  play(kind);
  const row = kind === "lay" ? measure(table().querySelector(`#place-${at} .row.${colour}`)) : null;
  showMana(document.getElementById(`mana-${seat}`), mana.get(`mana-${seat}`), row);
}, note);
