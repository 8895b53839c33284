// Brings a replay's table to a step. The next steps are fetched ahead, so that a race keeps time.

import { table } from "../site/elements.js";
import "../site/morphing.js";
import { withoutMotion } from "../site/motion.js";

const AHEAD = 3;
const REMEMBERED = 200;
const PATIENCE_MS = 8000;

const controls = document.getElementById("controls");
const refusal = document.getElementById("refusal");
const fragments = new Map();
const listeners = [];

/** The length of the log at each step. */
export const moves = controls.dataset.moves.split(" ").map(Number);
export const lastStep = moves.length - 1;

let shown = { step: moves.indexOf(Number(table().dataset.version)), query: null };
let wanted = shown.step;
let arriving = null;

/** The step that is on the table, or on its way there. */
export const step = () => wanted;

export function onSeek(listener) {
  listeners.push(listener);
}

export function queryOf(index) {
  const { eyes: perspective } = controls.elements;
  return `?move=${moves[index]}${perspective ? `&eyes=${perspective.value}` : ""}`;
}

function fragment(query) {
  if (!fragments.has(query)) {
    if (fragments.size >= REMEMBERED) fragments.delete(fragments.keys().next().value);
    const coming = fetch(query, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))));
    coming.catch(() => fragments.delete(query));
    fragments.set(query, coming);
  }
  return fragments.get(query);
}

export function fetchAhead() {
  for (let next = wanted + 1; next <= Math.min(wanted + AHEAD, lastStep); next += 1) fragment(queryOf(next));
}

// One request at a time: a finger on the scrubber passes more steps than are worth showing.
async function catchUp() {
  while (shown.query !== queryOf(wanted)) {
    const next = { step: wanted, query: queryOf(wanted) };
    const html = await fragment(next.query);
    const swap = () => htmx.swap(document.body, html, { swapStyle: "none" });
    if (next.step === shown.step + 1) {
      swap();
      fetchAhead();
    } else {
      withoutMotion(swap);
    }
    shown = next;
  }
}

function report(arrived) {
  arriving = null;
  Object.assign(refusal, { hidden: arrived, textContent: arrived ? "" : controls.dataset.failed });
  wanted = shown.step;
  listeners.forEach((listener) => listener());
  return arrived;
}

/** Resolves to whether the table got there. */
export function seek(index) {
  wanted = Math.max(0, Math.min(index, lastStep));
  arriving ??= catchUp().then(() => report(true), () => report(false));
  return arriving;
}
