// Shows each tip that the table names and that this person has not had, one at a time.

import { say } from "../site/announcer.js";
import { onChange } from "../site/changes.js";
import { csrfToken } from "../site/csrf.js";
import { byId, table } from "../site/elements.js";

const SHOWN_MS = 9000;

const tip = byId("tip");
const unseen = JSON.parse(byId("unseen-tips")?.textContent ?? "{}");
let hiding = null;

function hide() {
  clearTimeout(hiding);
  tip.hidden = true;
}

function showNext() {
  if (table().dataset.status !== "playing") hide();
  const name = table().dataset.tips?.split(" ").find((each) => each in unseen);
  if (!name || !tip.hidden || document.hidden) return;
  tip.lastElementChild.textContent = unseen[name];
  tip.hidden = false;
  say(unseen[name]);
  delete unseen[name];
  hiding = setTimeout(() => {
    hide();
    showNext();
  }, SHOWN_MS);
  // If this is lost, the tip is only shown once more.
  const body = new URLSearchParams({ tip: name, csrfmiddlewaretoken: csrfToken() });
  fetch(tip.dataset.report, { method: "POST", body }).catch(() => {});
}

if (tip) {
  onChange(showNext);
  document.addEventListener("visibilitychange", showNext);
  // A tip lies over the masthead, and makes way for whoever wants that.
  for (const type of ["pointerdown", "focusin"]) document.querySelector(".masthead").addEventListener(type, hide);
  showNext();
}
