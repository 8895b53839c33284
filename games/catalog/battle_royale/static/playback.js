// Plays out the deeds that each push brings. Any touch or key skips to the table as it is.

import { onChange } from "../site/changes.js";
import { fly, rectOf, wantsMotion } from "../site/motion.js";
import { ACTS } from "./acts.js";
import { cellOf, nextToGo } from "./island.js";
import { Stage } from "./stage.js";

const DEEDS_PER_HASTE = 14;

let stage = null;
let queue = [];

/** Each deed is its entry's number, its kind and some words. */
const deeds = () => document.getElementById("board")?.dataset.script.split(";").filter(Boolean) ?? [];
const entryOf = (deed) => parseInt(deed, 10);

function skip() {
  stage?.strike();
  stage = null;
  queue = [];
}

async function perform(own) {
  try {
    while (stage === own && queue.length) {
      own.haste = 1 + queue.length / DEEDS_PER_HASTE;
      const [, kind, ...words] = queue.shift().split(" ");
      await ACTS[kind](own, ...words);
    }
  } finally {
    if (stage === own) skip();
  }
}

function takeBack(deed) {
  const [, kind, owner, origin, ...path] = deed.split(" ");
  const home = kind === "move" && rectOf(nextToGo(cellOf(origin), owner));
  if (!home) return;
  const { x, y, width, height } = rectOf(cellOf(path.pop()));
  const from = new DOMRect(x + (width - home.width) / 2, y + (height - home.height) / 2, home.width, home.height);
  fly(`royale-${owner}`, from, home, { duration: 300 });
}

function note() {
  stage?.strike();
  const tiles = document.getElementById("tiles");
  return { seen: deeds(), opening: stage ?? (tiles && wantsMotion() ? new Stage(tiles) : null) };
}

onChange((before, { seen, opening }) => {
  const now = deeds();
  const first = now.length ? entryOf(now[0]) : 0;
  // A seat has watched its own draft, so only what is new is played when that is committed.
  const fresh = now.filter((deed) => !seen.includes(deed));
  const undone = seen.filter((deed) => entryOf(deed) >= first && !now.includes(deed));
  const missedSome = first > Number(before.version);
  if (!opening || !wantsMotion() || undone.length || missedSome) {
    skip();
    return undone.forEach(takeBack);
  }
  queue.push(...fresh);
  if (stage) return stage.raise();
  if (!queue.length) return;
  stage = opening;
  stage.raise();
  perform(stage);
}, note);

document.addEventListener("pointerdown", ({ target }) => target.closest(".stage") || skip(), { capture: true });
document.addEventListener("click", skip, { capture: true });
document.addEventListener("keydown", skip, { capture: true });
