// Mana Mana's sounds: cards on cloth, pebbles, a marimba and a ukulele.

import { after, noise, note, provide, struck, tone, tune } from "../site/synth.js";

// A marimba's bars are tuned to their fourth and tenth harmonics.
const marimba = struck([[1, 1], [4, 0.22], [10, 0.03]]);
const string = struck([[1, 1], [2, 0.5], [3, 0.28], [4, 0.1]]);
// A stone's partials are high, unrelated and over at once.
const stone = struck([[1, 1], [1.47, 0.6], [2.09, 0.3]]);

const clack = (hz, level) => [stone(hz, 0.07, level), noise(1.5 * hz, 0.015, level)];
const strum = (notes, length, level) => notes.map((each, index) => after(index * 0.022, string(note(each), length, level)));
const slide = (from, to) => noise(from, 0.26, 0.26, { to, attack: 0.07, q: 0.9 });

provide({
  // A card slides off the cloth, and its corner flicks.
  take: [slide(1300, 3800), after(0.11, noise(3200, 0.04, 0.25))],
  // A breath of air, and then the card's flat pat.
  lay: [noise(2400, 0.1, 0.1, { attack: 0.04 }), after(0.05, noise(850, 0.13, 0.5), tone(210, 0.11, 0.14, { to: 130 }))],
  // Two knuckles on the table.
  pass: [0, 0.13].map((at) => after(at, tone(260, 0.1, 0.16, { to: 190 }), noise(600, 0.06, 0.4, { q: 2 }))),
  // Stones drop on a heap, each bounce sooner and softer.
  earn: [[0, 1750, 0.13], [0.09, 2150, 0.12], [0.155, 1950, 0.09], [0.2, 2400, 0.05]].map(
    ([at, hz, level]) => after(at, clack(hz, level)),
  ),
  // One is pushed away, and knocks against another.
  pay: [noise(1100, 0.14, 0.14, { attack: 0.05, q: 2 }), after(0.08, clack(1250, 0.14))],
  // A riffle that speeds up, and the pack is squared.
  start: [
    Array.from({ length: 16 }, (_, index) => after(0.062 * index ** 0.8, noise(2000 + 70 * index, 0.05, 0.28))),
    after(0.66, noise(700, 0.12, 0.45)),
  ],
  turn: tune(marimba, [7, 12], 0.12, 0.3, 0.15),
  // The vamp that closes a Hawaiian verse: D7, G7 and C6.
  win: [
    strum([9, 2, 6, 12], 0.5, 0.06),
    after(0.22, strum([7, 2, 5, 11], 0.5, 0.06)),
    after(0.44, strum([7, 0, 4, 9], 1.8, 0.06)),
    after(0.62, tune(marimba, [16, 19, 24], 0.1, 0.4, 0.11)),
  ],
  // F minor sighs back to C.
  lose: [strum([8, 5, 0], 0.9, 0.05), after(0.42, strum([7, 4, 0], 1.5, 0.045))],
});
