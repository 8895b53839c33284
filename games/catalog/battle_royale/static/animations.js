// How each kind of deed looks. An act takes the stage and the deed's words, and resolves when done.

import { play } from "../site/sound.js";
import { picture } from "./island.js";

const FACES = ["battle", "explosion", "shift", "choice"];
const TUMBLES = 6;

const between = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
const tileWidth = (stage) => stage.root.offsetWidth / 5;

function splash(stage, spot) {
  play("card");
  return stage.fly("splash", [{ ...spot, scale: 0.4 }, { ...spot, scale: 2, opacity: 1 }, { ...spot, scale: 2.3, opacity: 0 }], 520, "ease-out");
}

function carryOff(stage, owner, from, taker) {
  const sack = document.getElementById(`booty-${taker}`);
  const to = sack ? stage.spot(sack) : { x: from.x, y: from.y - tileWidth(stage), opacity: 0 };
  play("stone");
  return stage.fly(owner, [from, { ...between(from, to), scale: 1.5, opacity: 1 }, { ...to, scale: 0.5 }], 600);
}

async function proclaim(stage, face, tumbles = 0) {
  const proclamation = Object.assign(document.createElement("div"), { className: "proclamation" });
  const [die, caption] = [picture("die", face), document.createElement("b")];
  caption.textContent = document.getElementById("props").dataset[face];
  caption.style.opacity = 0;
  stage.root.appendChild(proclamation).append(die, caption);
  for (let left = tumbles; left > 0; left -= 1) {
    die.lastChild.setAttribute("href", `#royale-${FACES[left % FACES.length]}`);
    const pose = (step) => ({ rotate: `${step * -90}deg`, translate: `${step * -22}% ${(step % 2) * step * -9}%` });
    await stage.animate(die, [pose(left), pose(left - 1)], 95, "linear");
  }
  die.lastChild.setAttribute("href", `#royale-${face}`);
  play("card");
  stage.animate(caption, { opacity: [0, 1] }, 160);
  await stage.animate(die, { scale: [1.3, 1] }, 160);
  await stage.pause(520);
  await stage.animate(proclamation, { opacity: [1, 0] }, 140);
  proclamation.remove();
}

export const ACTS = {
  card: () => play("card"),
  done: (stage, extra) => extra && proclaim(stage, extra),
  roll: (stage, face) => proclaim(stage, face, TUMBLES),
  choose: (stage, action) => proclaim(stage, action),
  out: (stage, seat) => stage.animate(document.getElementById(`place-${seat}`), { rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 450),

  move(stage, owner, origin, ...path) {
    const [target] = path.slice(-1);
    const spots = [stage.take(owner, origin), ...path.slice(0, -1).map((tile) => stage.spot(stage.cell(tile)))];
    const hops = (end) => spots.flatMap((spot, step) => [spot, { ...between(spot, spots[step + 1] ?? end), scale: 1.4 }]).concat(end);
    return stage.bring(owner, target, (end) => hops(end).map((frame) => ({ scale: 1, ...frame })), 140 + 170 * path.length);
  },

  async push(stage, owner, origin, target, direction, taker) {
    const from = stage.take(owner, origin);
    if (target !== "sea") return stage.bring(owner, target, (end) => [from, end], 300);
    const along = (forward, back) => (direction.includes(forward) - direction.includes(back)) * tileWidth(stage) * 0.7;
    const middle = stage.spot(stage.cell(origin));
    const water = { x: middle.x + along("e", "w"), y: middle.y + along("s", "n") };
    await stage.fly(owner, [from, { ...water, rotate: "140deg" }], 320);
    await Promise.all([splash(stage, water), taker !== "-" && carryOff(stage, owner, water, taker)]);
  },

  async capture(stage, loser, tile, winner) {
    const cell = stage.cell(tile);
    const spot = stage.spot(cell);
    cell.classList.add("contested");
    await stage.fly("battle", [{ ...spot, scale: 0.5, rotate: "-30deg" }, { ...spot, scale: 1.9, rotate: "8deg" }, { ...spot, scale: 1.6 }], 300);
    carryOff(stage, loser, stage.take(loser, tile), winner);
    await stage.pause(220);
    cell.classList.remove("contested");
  },

  async shift(stage, origin, target) {
    const button = stage.root.querySelector(".eliminator");
    const from = stage.spot(button);
    stage.cell(origin).classList.remove("mined");
    stage.cell(target).append(button);
    const to = stage.spot(button);
    button.style.visibility = "hidden";
    await stage.fly("eliminator", [from, { ...between(from, to), scale: 2.2 }, to], 600);
    button.style.visibility = "";
    stage.cell(target).classList.add("mined");
    await stage.pause(200);
  },

  async launch(stage, tile) {
    const cell = stage.cell(tile);
    const [spot, height] = [stage.spot(cell), tileWidth(stage)];
    const button = cell.querySelector(".eliminator");
    cell.classList.add("contested");
    await stage.animate(button, { transform: ["none", "scale(2)", "scale(2)", "scale(2.2, .9) translateY(30%)", "none"] }, 600);
    play("card");
    cell.classList.replace("mined", "hole");
    stage.fly("explosion", [{ ...spot, scale: 1 }, { ...spot, scale: 4, opacity: 1 }, { ...spot, scale: 4.6, opacity: 0 }], 600, "ease-out");
    stage.animate(stage.root, { translate: ["0 0", "-5px 3px", "5px -3px", "-3px 0", "0 0"] }, 300);
    const flight = { translate: `0 ${-2 * height}px`, rotate: "200deg", scale: 1.8, opacity: 0 };
    const parts = [...cell.querySelectorAll(".ground, .crowd")];
    await Promise.all(parts.map((part) => stage.animate(part, [{ opacity: 1, offset: 0.7 }, flight], 750, "ease-out")));
    for (const part of parts) part.remove();
  },

  async land(stage, owner, origin, target) {
    const hole = stage.spot(stage.cell(origin));
    const sky = { x: hole.x, y: hole.y - tileWidth(stage) * 1.3, scale: 2.4, rotate: "-300deg", opacity: 0 };
    const fall = (end) => [sky, { ...between(sky, end), scale: 2, opacity: 1 }, { ...end, scale: 1, rotate: "0deg" }];
    if (target !== "sea") return stage.bring(owner, target, fall, 460);
    await stage.fly(owner, fall(hole), 400, "ease-in");
    splash(stage, hole);
    await stage.pause(260);
  },
};
