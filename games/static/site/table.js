// What every game's table does beside showing the server's HTML.

import { narrate, say, spoken } from "./announcer.js";
import { onChange } from "./changes.js";
import "../chat/chat.js";
import "./clock.js";
import { FOCUSED_BY_KEYS, table } from "./elements.js";
import "./ending.js";
import "./links.js";
import "../over_days/over-days.js";
import "./polling.js";
import "./sending.js";
import "./sheet.js";
import { play } from "./sound.js";
import "../tutorials/tips.js";
import "../tv/only-hand.js";
import { leadTitleWith } from "../over_days/turns.js";

let following = null;

const showTurnInTitle = () => leadTitleWith(table().dataset.yourTurn);

function arrangeRoom() {
  const room = document.querySelector(".room");
  room.classList.toggle("before-start", table().matches(".waiting"));
  for (const name of ["data-joinable", "data-inside"]) room.toggleAttribute(name, table().hasAttribute(name));
  // There is nobody to chat with.
  if (document.querySelector("#table-menu[data-alone]")) document.getElementById("open-chat").hidden = true;
}

// Only a page that sees it happen goes on to a rematch or back to an event, so old results can be read.
function goOnward(wasOffered) {
  const onward = document.getElementById("onward");
  if (!onward) return;
  const next = () => document.querySelector(".afterwards .primary");
  // A keyboard user may be typing or using a screen reader, and could not reach "Stay here" in
  // time.
  if (!wasOffered && document.querySelector(FOCUSED_BY_KEYS)) {
    say(spoken(next()));
  } else if (!wasOffered) {
    following = setTimeout(() => next().click(), 1000 * onward.dataset.seconds);
    onward.querySelector("button").addEventListener("click", () => {
      clearTimeout(following);
      following = null;
      onward.hidden = true;
    });
  }
  onward.hidden = following === null;
}

onChange((before, wasOffered) => {
  const now = table().dataset;
  if (now.status !== before.status) window.scrollTo(0, 0);
  arrangeRoom();
  const begins = now.status === "playing" && before.status === "open";
  if (begins) play("start");
  if (now.yourTurn && !before.yourTurn) play("turn", begins ? 800 : 0);
  showTurnInTitle();
  goOnward(wasOffered);
}, () => Boolean(document.getElementById("onward")));

showTurnInTitle();
narrate();
