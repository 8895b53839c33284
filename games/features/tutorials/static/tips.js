// Shows each tip that the table names and that this person has not had, one at a time.

import { say } from "../site/announcer.js";
import { onChange } from "../site/changes.js";
import { csrfToken } from "../site/csrf.js";
import { byId, table } from "../site/elements.js";

const SHOWN_MS = 9000;

const tip = byId("tip");
const unseen = new Set(tip?.dataset.unseen.split(" "));
let isBusy = false;

function hide() {
  tip.hidden = true;
}

async function showNext() {
  if (table().dataset.status !== "playing") hide();
  const name = table().dataset.tips?.split(" ").find((each) => unseen.has(each));
  if (!name || isBusy || document.hidden) return;
  isBusy = unseen.delete(name);
  const body = new URLSearchParams({ tip: name, csrfmiddlewaretoken: csrfToken() });
  const answer = await fetch(tip.dataset.from, { method: "POST", body }).catch(() => null);
  setTimeout(() => {
    isBusy = false;
    hide();
    showNext();
  }, SHOWN_MS);
  if (!answer?.ok) return;
  tip.textContent = await answer.text().catch(() => "");
  say(tip.textContent);
  tip.hidden = false;
}

if (tip) {
  onChange(showNext);
  document.addEventListener("visibilitychange", showNext);
  // A tip lies over the masthead, and makes way for whoever wants that.
  for (const type of ["pointerdown", "focusin"]) document.querySelector(".masthead").addEventListener(type, hide);
  showNext();
}
