// A race on one tablet. Each finger and each key plays for its own side, the moment it comes down.

import { onChange } from "../site/changes.js";
import { all, byId, table } from "../site/elements.js";
import { send } from "../site/sending.js";
import { onShortcut } from "../site/shortcuts.js";
import { play } from "../site/sound.js";

// This soon after the top card has changed, a press was still meant for the previous card.
const MEANT_FOR_LAST_MS = 400;
const ON_A_SIDE = ".side button";

// By the side's id, since a morph resets what a script has done to the page.
const states = new Map();
let lastTop = { at: -Infinity };
let wasPressed = false;

const wantedColour = () => byId("arena")?.dataset.wanted;
const cardsOf = (side) => all("[data-card]", side);

function stateOf({ id }) {
  if (!states.has(id)) states.set(id, { picked: new Set(), choosesColour: false, lockedUntil: 0 });
  return states.get(id);
}

function showSide(side) {
  const { picked, choosesColour, lockedUntil } = stateOf(side);
  side.classList.toggle("locked", performance.now() < lockedUntil);
  side.querySelector(".colours")?.toggleAttribute("hidden", !choosesColour);
  if (!side.matches(".choosing")) return;
  cardsOf(side).forEach((card, index) => card.setAttribute("aria-pressed", picked.has(index)));
  const cards = [...picked].map((index) => cardsOf(side)[index].dataset.card).sort();
  for (const button of all("[data-kind]", side)) {
    const { kind, fewest, most } = button.dataset;
    button.disabled = cards.length < fewest || cards.length > most;
    if (fewest > 0) button.value = ["disc", kind, ...cards].join(" ");
  }
}

function promptFor(side, card = "") {
  const [colour] = card.split("/");
  const isLate = performance.now() - lastTop.at < MEANT_FOR_LAST_MS && colour === lastTop.wanted && colour !== wantedColour();
  return (isLate && lastTop.prompts.get(side.id)) || side.dataset.prompt;
}

function pressOnSide(button) {
  const side = button.closest(".side");
  const [state, { card }] = [stateOf(side), button.dataset];
  if (button.disabled || side.matches(".locked") || !byId("call").hidden) return;
  if (card && side.matches(".choosing")) {
    const index = cardsOf(side).indexOf(button);
    if (!state.picked.delete(index)) state.picked.add(index);
  } else if (card === "dragon") {
    state.choosesColour = !state.choosesColour;
  } else {
    state.choosesColour = false;
    send(button, promptFor(side, card));
  }
  showSide(side);
}

// Only the first finger on a screen makes a click, but every finger comes down.
document.addEventListener("pointerdown", (event) => {
  const button = event.button === 0 && event.target.closest(ON_A_SIDE);
  wasPressed = Boolean(button) && "racing" in table().dataset;
  if (wasPressed) pressOnSide(button);
});

// A click with no pointer behind it is a keyboard's or a screen reader's.
document.addEventListener("click", (event) => {
  const button = event.target.closest(ON_A_SIDE);
  if (!button) return;
  event.preventDefault();
  if (event.detail === 0 || !wasPressed) pressOnSide(button);
});

onShortcut((key) => {
  const buttons = [...all(".colours:not([hidden]) button"), ...all(".held button")];
  const button = buttons.find((one) => one.getAttribute("aria-keyshortcuts") === key);
  if (button) pressOnSide(button);
  return Boolean(button);
});

function followSide(side, hasMoved) {
  const state = stateOf(side);
  const locked = Number(side.dataset.locked);
  if (locked && performance.now() > state.lockedUntil) play("wrong");
  state.lockedUntil = locked && performance.now() + locked;
  if (locked) setTimeout(() => showSide(byId(side.id) ?? side), locked + 1);
  if (hasMoved) state.picked.clear();
  state.choosesColour &&= Boolean(side.querySelector(".colours"));
  showSide(side);
}

onChange((before, top) => {
  if (top.wanted !== wantedColour()) lastTop = { ...top, at: performance.now() };
  for (const side of all(".side")) followSide(side, before.version !== table().dataset.version);
}, () => ({ wanted: wantedColour(), prompts: new Map(all(".side").map((side) => [side.id, side.dataset.prompt])) }));
for (const side of all(".side")) followSide(side, false);
