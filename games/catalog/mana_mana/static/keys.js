// Digits pick on the display and letters in the hand. Either leaves the focus on a place to go.

import { onShortcut } from "../site/shortcuts.js";
import { shown, moveFocusAmong } from "../site/focus.js";
import { putBack, toggle } from "./picking.js";

const COLOURS = new Map([...document.querySelectorAll("kbd[data-colour]")].map((key) => [key.textContent, key.dataset.colour]));

const isPicked = (card) => card.getAttribute("aria-pressed") === "true";

/** Picks one more card of a colour. After the last card, it starts again with one. */
function nextInHand(colour) {
  const cards = shown(`[id^=hand-${colour}]`);
  if (cards.length && cards.every(isPicked)) putBack();
  return cards.find((card) => !isPicked(card));
}

onShortcut((key) => {
  const card = COLOURS.has(key) ? nextInHand(COLOURS.get(key)) : shown(".display .pickable")[key - 1];
  if (!card) return false;
  toggle(card);
  (shown(".offer")[0] ?? card).focus();
  return true;
});

// With cards picked, the arrow keys skip the other cards and go to where the picked ones can be
// played.
moveFocusAmong(() => {
  const zone = shown('.pickable[aria-pressed="true"]')[0]?.id.split("-")[0];
  return zone && shown(".offer").length ? shown(`.pickable[id^=${zone}], .offer`) : shown(".pickable");
});
