// Dragging a warrior is picking it and then touching the tile where it is let go.

import { ownerOf, picture } from "./island.js";
import { choose, goTo, pickOn } from "./picking.js";

const SLACK_PX = 10;

let held = null;
let ghost = null;

function letGo() {
  ghost?.remove();
  document.body.classList.remove("dragging");
  held = ghost = null;
}

document.addEventListener("pointerdown", (event) => {
  letGo();
  const button = event.target.closest("[data-offer]");
  if (button?.dataset.picks && event.button === 0) held = { button, start: event };
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!held?.button.isConnected) return letGo();
  if (!ghost) {
    if (Math.hypot(clientX - held.start.clientX, clientY - held.start.clientY) < SLACK_PX) return;
    // A finger that slips while it touches a destination is not picking up another warrior.
    if (held.button.contains(document.elementFromPoint(clientX, clientY)) && !held.button.dataset.offer.startsWith("pick")) return;
    pickOn(held.button, held.start);
    ghost = document.body.appendChild(picture(ownerOf(document.querySelector(".lifted"))));
    ghost.classList.add("dragged");
    document.body.classList.add("dragging");
  }
  Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
});

document.addEventListener("pointerup", ({ clientX, clientY }) => {
  if (ghost) {
    const target = document.elementFromPoint(clientX, clientY);
    if (target?.matches('[data-offer="go"], [data-offer="push"]')) goTo(target);
    else choose("");
  }
  letGo();
});
document.addEventListener("pointercancel", letGo);
