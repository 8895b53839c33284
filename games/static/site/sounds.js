// The site's own sounds: small bells and a clock. A game's `sounds.js` adds to them, and replaces
// `turn`, `win` and `lose` with its own.

import { after, noise, note, provide, struck, tone, tune } from "./synth.js";

// The partials of a metal bar, and of a hollow block of wood.
const bell = struck([[1, 1], [2.76, 0.2], [5.4, 0.05]]);
const block = struck([[1, 1], [1.58, 0.4], [2.9, 0.15]]);

const tock = (hz) => [block(hz, 0.16, 0.18), noise(2 * hz, 0.02, 0.15)];
const bubble = (hz) => tone(hz, 0.2, 0.13, { to: 2 * hz, attack: 0.012 });

provide({
  // A doorbell: it falls a third, where `turn` rises.
  alert: tune(bell, [23, 19], 0.2, 0.5, 0.16),
  chat: [bubble(520), after(0.08, bubble(700))],
  hurry: [1180, 880, 1180, 880].map((hz, index) => after(index * 0.17, tock(hz))),
  volume: bell(note(16), 0.5, 0.15),
  start: tune(bell, [7, 12, 16], 0.09, 0.35, 0.15),
  count: [block(1500, 0.1, 0.12)],
  turn: tune(bell, [12, 19], 0.12, 0.35, 0.18),
  win: tune(bell, [7, 12, 16, 19, 24], 0.12, 0.6, 0.16),
  lose: tune(bell, [12, 10, 7], 0.26, 0.5, 0.13),
  // For those who only watch, or share a device: a chord that is nobody's.
  end: [0, 7, 12, 16].map((each, index) => after(index * 0.05, bell(note(each), 1.9, 0.085))),
});
