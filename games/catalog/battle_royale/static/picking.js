// Picking a warrior, and then where it goes. The server has listed on each tile which picks start
// there and which can reach it: "b2" is one's own warrior, and "b2-1" a commanded one of seat 1.

import { onChange } from "../site/changes.js";
import { all, table } from "../site/elements.js";
import { centreOf } from "../site/motion.js";
import { cellOf, island, nextToGo } from "./island.js";

let pick = "";
let aim = "";

const lists = (names, name) => Boolean(name) && names.split(" ").includes(name);
const tileOf = (button) => button.parentElement.dataset.tile;
const waysInto = (tile) => all(`.way[data-target="${tile}"]`).filter((way) => lists(way.dataset.from, pick));
const script = () => document.getElementById("board")?.dataset.script;

function warriorOf(name) {
  const [tile, owner = table().dataset.seat] = name.split("-");
  return nextToGo(cellOf(tile), owner);
}

function walkTo(...destination) {
  const [tile, owner] = pick.split("-");
  return [owner ? `command ${owner}` : "move", tile, ...destination].join(" ");
}

function offerOf(button) {
  const { picks, from } = button.dataset;
  if (lists(picks, pick)) return "picked";
  if (lists(from, pick) && (!aim || aim === tileOf(button))) return waysInto(tileOf(button)).length ? "push" : "go";
  return picks ? "pick" : "";
}

function show() {
  if (!table().querySelector('[data-phase="move"]')) return;
  for (const button of all("[data-offer]")) {
    button.parentElement.dataset.touch = button.dataset.offer = offerOf(button);
    button.disabled = !button.dataset.offer;
    button.setAttribute("aria-pressed", button.dataset.offer === "picked");
    button.setAttribute("aria-describedby", button.disabled ? "" : `offer-${button.dataset.offer}`);
  }
  island().classList.toggle("picking", Boolean(pick));
  for (const way of all(".way")) way.hidden = true;
  for (const way of waysInto(aim)) Object.assign(way, { hidden: false, value: walkTo(aim, way.dataset.direction) });
  for (const recruit of all(".recruits button")) {
    recruit.hidden = recruit.value.split("-")[0] !== pick.split("-")[0];
    recruit.setAttribute("aria-pressed", recruit.value === pick);
  }
  const stage = aim ? "way" : pick ? "target" : "warrior";
  for (const hint of all("[data-stage]")) hint.hidden = hint.dataset.stage !== stage;
  for (const warrior of all(".lifted")) warrior.classList.remove("lifted");
  if (pick) warriorOf(pick).classList.add("lifted");
}

export function choose(name, target = "") {
  [pick, aim] = [name, target];
  show();
}

/**
 * Picks a warrior on this tile. With several armies there, it takes the one just picked or the one
 * nearest to the finger.
 */
export function pickOn(button, { clientX, clientY }) {
  const distance = (name) => {
    const { x, y } = centreOf(warriorOf(name));
    return name === pick ? 0 : Math.hypot(x - clientX, y - clientY);
  };
  choose(button.dataset.picks.split(" ").sort((one, other) => distance(one) - distance(other))[0]);
}

/** Send the picked warrior to this tile, or ask which way it pushes if there are several. */
export function goTo(button) {
  const [way, ...others] = waysInto(tileOf(button));
  if (others.length) {
    choose(pick, tileOf(button));
    return way.focus();
  }
  const sendWalk = document.getElementById("send-walk");
  sendWalk.value = way ? walkTo(tileOf(button), way.dataset.direction) : walkTo(tileOf(button));
  sendWalk.click();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest('[data-phase="move"] :is([data-offer], .recruits button)');
  if (!button) return;
  event.preventDefault();
  const { offer } = button.dataset;
  if (!offer) choose(button.value);
  else if (offer === "pick") pickOn(button, event);
  else if (offer === "picked") choose("");
  else goTo(button);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !pick) return;
  if (target.closest("#board")) document.getElementById(`touch-${aim || pick.split("-")[0]}`).focus();
  choose(aim ? pick : "");
});

// Someone connecting or asking for a pause must not undo a half-made choice.
onChange((_, before) => {
  if (script() !== before || !table().querySelector("[data-offer]")) choose("");
  else show();
}, script);
show();
