// What a table over days adds: the way to the next match, local dates, and a note that saves itself.

import { onChange } from "../site/changes.js";
import { table } from "../site/elements.js";
import { onTurnCount, recount, turnCount } from "./turns.js";

const TYPING_MS = 800;
const RETRY_MS = 5000;

const next = document.getElementById("next-match");
const note = document.getElementById("note");
let saving = null;

function showLocalDates() {
  for (const time of table().querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  }
}

async function saveNote() {
  clearTimeout(saving);
  saving = null;
  const state = note.querySelector("[role=status]");
  const body = new URLSearchParams(new FormData(note));
  const response = await fetch(note.action, { method: "POST", body, headers: { "HX-Request": "true" }, redirect: "manual", keepalive: true }).catch(() => null);
  const saved = response?.status === 204;
  state.textContent = saved ? state.dataset.saved : state.dataset.failed;
  document.getElementById("note-button").classList.toggle("marked", Boolean(body.get("note")));
  if (!saved) saving ??= setTimeout(saveNote, RETRY_MS);
}

if (note) {
  note.querySelector("button").hidden = true;
  note.addEventListener("input", () => {
    clearTimeout(saving);
    note.querySelector("[role=status]").textContent = "";
    saving = setTimeout(saveNote, TYPING_MS);
  });
  document.addEventListener("visibilitychange", () => saving && saveNote());
}

onTurnCount(() => {
  const { overDays, yourTurn } = table().dataset;
  if (next) next.hidden = overDays === undefined || Boolean(yourTurn) || !turnCount();
});
onChange((before) => {
  const now = table().dataset;
  showLocalDates();
  if (!("overDays" in now || "overDays" in before)) return;
  if (now.version !== before.version && !now.yourTurn) document.getElementById("recap")?.remove();
  if (next && now.yourTurn) next.hidden = true;
  if (now.yourTurn !== before.yourTurn || !("overDays" in before)) recount();
});
showLocalDates();
