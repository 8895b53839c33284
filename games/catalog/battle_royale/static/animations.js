// The animation for each kind of event. Each takes the overlay and the event's arguments, and
// resolves when it is over.

import { play } from "../site/sound.js";
import { picture } from "./island.js";

const TUMBLES = 6;

const between = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
const tileWidth = (overlay) => overlay.root.offsetWidth / 5;

function splash(overlay, spot) {
  play("splash");
  return overlay.fly("splash", [{ ...spot, scale: 0.4 }, { ...spot, scale: 2, opacity: 1 }, { ...spot, scale: 2.3, opacity: 0 }], 520, "ease-out");
}

function carryOff(overlay, owner, from, taker) {
  const sack = document.getElementById(`booty-${taker}`);
  const to = sack ? overlay.spot(sack) : { x: from.x, y: from.y - tileWidth(overlay), opacity: 0 };
  play("booty");
  return overlay.fly(owner, [from, { ...between(from, to), scale: 1.5, opacity: 1 }, { ...to, scale: 0.5 }], 600);
}

async function showDie(overlay, face, tumbles = 0) {
  const result = Object.assign(document.createElement("div"), { className: "die-result" });
  const [die, caption] = [picture("die", face), document.createElement("b")];
  const words = document.getElementById("for-scripts").dataset;
  const faces = words.die.split(" ");
  caption.textContent = words.rolling;
  overlay.root.appendChild(result).append(die, caption);
  if (tumbles) play("die");
  for (let left = tumbles; left > 0; left -= 1) {
    die.lastChild.setAttribute("href", `#royale-${faces[left % faces.length]}`);
    const pose = (step) => ({ rotate: `${step * -90}deg`, translate: `0 ${(step % 2) * step * -5}%` });
    await overlay.animate(die, [pose(left), pose(left - 1)], 95, "linear");
  }
  die.lastChild.setAttribute("href", `#royale-${face}`);
  play("action");
  caption.textContent = words[face];
  await overlay.animate(die, { scale: [1.3, 1] }, 160);
  await overlay.pause(520);
  await overlay.animate(result, { opacity: [1, 0] }, 140);
  result.remove();
}

// The sound with which an event begins. The others are timed by their animations.
const OPENING_SOUNDS = { card: "card", move: "step", push: "push", capture: "battle", shift: "shift", out: "out" };
const SOUNDS_WITHOUT_MOTION = { ...OPENING_SOUNDS, roll: "die", launch: "launch", land: "land" };
const SOUND_GAP_MS = 350;

export const playOpeningSound = (kind) => OPENING_SOUNDS[kind] && play(OPENING_SOUNDS[kind]);

/** Without motion, each kind of event is heard once, in its order. */
export function playSoundsAlone(events) {
  const names = events.map((event) => (/ sea\b/.test(event) ? "splash" : SOUNDS_WITHOUT_MOTION[event.split(" ")[1]]));
  [...new Set(names.filter(Boolean))].forEach((name, index) => play(name, index * SOUND_GAP_MS));
}

export const ANIMATIONS = {
  card: () => {},
  done: (overlay, extra) => extra && showDie(overlay, extra),
  roll: (overlay, face) => showDie(overlay, face, TUMBLES),
  choose: (overlay, action) => showDie(overlay, action),
  out: (overlay, seat) => overlay.animate(document.getElementById(`place-${seat}`), { rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 450),

  move(overlay, owner, origin, ...path) {
    const [target] = path.slice(-1);
    const spots = [overlay.take(owner, origin), ...path.slice(0, -1).map((tile) => overlay.spot(overlay.cell(tile)))];
    const hops = (end) => spots.flatMap((spot, step) => [spot, { ...between(spot, spots[step + 1] ?? end), scale: 1.4 }]).concat(end);
    return overlay.bring(owner, target, (end) => hops(end).map((frame) => ({ scale: 1, ...frame })), 140 + 170 * path.length);
  },

  async push(overlay, owner, origin, target, direction, taker) {
    const from = overlay.take(owner, origin);
    if (target !== "sea") return overlay.bring(owner, target, (end) => [from, end], 300);
    const along = (forward, back) => (direction.includes(forward) - direction.includes(back)) * tileWidth(overlay) * 0.7;
    const middle = overlay.spot(overlay.cell(origin));
    const water = { x: middle.x + along("e", "w"), y: middle.y + along("s", "n") };
    await overlay.fly(owner, [from, { ...water, rotate: "140deg" }], 320);
    await Promise.all([splash(overlay, water), taker !== "-" && carryOff(overlay, owner, water, taker)]);
  },

  async capture(overlay, loser, tile, winner) {
    const cell = overlay.cell(tile);
    const spot = overlay.spot(cell);
    cell.classList.add("contested");
    await overlay.fly("battle", [{ ...spot, scale: 0.5, rotate: "-30deg" }, { ...spot, scale: 1.9, rotate: "8deg" }, { ...spot, scale: 1.6 }], 300);
    carryOff(overlay, loser, overlay.take(loser, tile), winner);
    await overlay.pause(220);
    cell.classList.remove("contested");
  },

  async shift(overlay, origin, target) {
    const button = overlay.root.querySelector(".eliminator");
    const from = overlay.spot(button);
    overlay.cell(origin).classList.remove("mined");
    overlay.cell(target).append(button);
    const to = overlay.spot(button);
    button.style.visibility = "hidden";
    await overlay.fly("eliminator", [from, { ...between(from, to), scale: 2.2 }, to], 600);
    button.style.visibility = "";
    overlay.cell(target).classList.add("mined");
    await overlay.pause(200);
  },

  async launch(overlay, tile) {
    const cell = overlay.cell(tile);
    const [spot, height] = [overlay.spot(cell), tileWidth(overlay)];
    const button = cell.querySelector(".eliminator");
    cell.classList.add("contested");
    await overlay.animate(button, { transform: ["none", "scale(2)", "scale(2)", "scale(2.2, .9) translateY(30%)", "none"] }, 600);
    play("launch");
    cell.classList.replace("mined", "hole");
    overlay.fly("explosion", [{ ...spot, scale: 1 }, { ...spot, scale: 4, opacity: 1 }, { ...spot, scale: 4.6, opacity: 0 }], 600, "ease-out");
    overlay.animate(overlay.root, { translate: ["0 0", "-5px 3px", "5px -3px", "-3px 0", "0 0"] }, 300);
    const flight = { translate: `0 ${-2 * height}px`, rotate: "200deg", scale: 1.8, opacity: 0 };
    const parts = [...cell.querySelectorAll(".ground, .crowd")];
    await Promise.all(parts.map((part) => overlay.animate(part, [{ opacity: 1, offset: 0.7 }, flight], 750, "ease-out")));
    for (const part of parts) part.remove();
  },

  async land(overlay, owner, origin, target) {
    const hole = overlay.spot(overlay.cell(origin));
    const sky = { x: hole.x, y: hole.y - tileWidth(overlay) * 1.3, scale: 2.4, rotate: "-300deg", opacity: 0 };
    const fall = (end) => [sky, { ...between(sky, end), scale: 2, opacity: 1 }, { ...end, scale: 1, rotate: "0deg" }];
    if (target !== "sea") return overlay.bring(owner, target, fall, 460).then(() => play("land"));
    await overlay.fly(owner, fall(hole), 400, "ease-in");
    splash(overlay, hole);
    await overlay.pause(260);
  },
};
