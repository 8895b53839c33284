// What every game's table does beside showing the server's HTML.

import { narrate, say, spoken } from "./announcer.js";
import { onChange } from "./changes.js";
import "../chat/chat.js";
import "./clock.js";
import { FOCUSED_BY_KEYS, table } from "./elements.js";
import "./links.js";
import "../over_days/over-days.js";
import "./polling.js";
import "./sending.js";
import "./sheet.js";
import { play } from "./sound.js";
import { leadTitleWith } from "../over_days/turns.js";

const FOLLOW_REMATCH_MS = 4000;

let following = null;

const showTurnInTitle = () => leadTitleWith(table().dataset.yourTurn);

function arrangeRoom() {
  const room = document.querySelector(".room");
  room.classList.toggle("before-start", table().matches(".waiting"));
  for (const name of ["data-joinable", "data-inside", "data-alone"]) room.toggleAttribute(name, table().hasAttribute(name));
}

// Only a page that sees the rematch being asked for follows it, so old results can be read.
function followRematch(hadRematch) {
  const onward = document.getElementById("onward");
  if (!onward) return;
  // A keyboard user may be typing or using a screen reader, and could not reach "Stay here" in
  // time.
  if (!hadRematch && document.querySelector(FOCUSED_BY_KEYS)) {
    say(spoken(document.getElementById("rematch-button")));
  } else if (!hadRematch) {
    following = setTimeout(() => document.getElementById("rematch-button").click(), FOLLOW_REMATCH_MS);
    onward.querySelector("button").addEventListener("click", () => {
      clearTimeout(following);
      following = null;
      onward.hidden = true;
    });
  }
  onward.hidden = following === null;
}

onChange((before, hadRematch) => {
  const now = table().dataset;
  if (now.status !== before.status) window.scrollTo(0, 0);
  arrangeRoom();
  if (now.status === "finished" && before.status === "playing") play("end");
  if (now.yourTurn && !before.yourTurn) play("turn");
  showTurnInTitle();
  followRematch(hadRematch);
}, () => Boolean(document.getElementById("onward")));

showTurnInTitle();
narrate();
