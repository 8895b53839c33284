// Animates the events that each update brings. Any touch or key skips to the current table.

import { onChange } from "../site/changes.js";
import { fly, rectOf, wantsMotion } from "../site/motion.js";
import { ANIMATIONS, playOpeningSound, playSoundsAlone } from "./animations.js";
import { cellOf, nextToGo, symbolOf } from "./island.js";
import { Overlay } from "./overlay.js";

const EVENTS_PER_SPEED_UP = 14;

let overlay = null;
let queue = [];

/** Each event is a string: the number of its log entry, its kind, and its arguments. */
const events = () => document.getElementById("board")?.dataset.script.split(";").filter(Boolean) ?? [];
const entryOf = (event) => parseInt(event, 10);

function skip() {
  overlay?.remove();
  overlay = null;
  queue = [];
}

async function playQueue(own) {
  try {
    while (overlay === own && queue.length) {
      own.speed = 1 + queue.length / EVENTS_PER_SPEED_UP;
      const [, kind, ...words] = queue.shift().split(" ");
      playOpeningSound(kind);
      await ANIMATIONS[kind](own, ...words);
    }
  } finally {
    if (overlay === own) skip();
  }
}

function takeBack(event) {
  const [, kind, owner, origin, ...path] = event.split(" ");
  const home = kind === "move" && rectOf(nextToGo(cellOf(origin), owner));
  if (!home) return;
  const { x, y, width, height } = rectOf(cellOf(path.pop()));
  const from = new DOMRect(x + (width - home.width) / 2, y + (height - home.height) / 2, home.width, home.height);
  fly(`royale-${symbolOf(owner)}`, from, home, { duration: 300 });
}

function note() {
  overlay?.remove();
  const tiles = document.getElementById("tiles");
  return { seen: events(), opening: overlay ?? (tiles && wantsMotion() ? new Overlay(tiles) : null) };
}

onChange((before, { seen, opening }) => {
  const now = events();
  const first = now.length ? entryOf(now[0]) : 0;
  // A player has already seen their own draft, so when it is committed only the new events are
  // animated.
  const fresh = now.filter((event) => !seen.includes(event));
  const undone = seen.filter((event) => entryOf(event) >= first && !now.includes(event));
  const missedSome = first > Number(before.version);
  if (!opening || !wantsMotion() || undone.length || missedSome) {
    skip();
    if (!undone.length && !missedSome) playSoundsAlone(fresh);
    return undone.forEach(takeBack);
  }
  queue.push(...fresh);
  if (overlay) return overlay.show();
  if (!queue.length) return;
  overlay = opening;
  overlay.show();
  playQueue(overlay);
}, note);

document.addEventListener("pointerdown", ({ target }) => target.closest(".overlay") || skip(), { capture: true });
document.addEventListener("click", skip, { capture: true });
document.addEventListener("keydown", skip, { capture: true });
