// Manga Manga's sounds: drums, wooden clappers, a koto and a gong. Those of a race are short, and
// begin at once.

import { after, noise, provide, struck, tone, tune } from "../site/synth.js";

const koto = struck([[1, 1], [2, 0.6], [3, 0.45], [4, 0.2], [5.02, 0.12]]);
const wood = struck([[1, 1], [2.3, 0.4], [3.9, 0.12]]);
// Partials that lie close together beat, which makes the shimmer.
const gong = struck([[1, 1], [1.012, 0.6], [1.52, 0.6], [2.03, 0.5], [2.05, 0.4], [2.74, 0.35], [3.9, 0.2]]);

// A skin drops in pitch as it settles. A phone's speaker plays only the stick and the overtone.
const drum = (hz, level) => [
  tone(hz, 0.5, level, { to: 0.6 * hz }),
  tone(2.3 * hz, 0.2, 0.5 * level, { to: 1.6 * hz }),
  noise(900, 0.06, 1.5 * level),
];

provide({
  tick: [wood(1050, 0.12, 0.17), noise(2600, 0.015, 0.15)],
  go: [drum(170, 0.14), gong(520, 0.8, 0.03)],
  // A palm on a card: a broad crack, and the table under it.
  slap: [noise(1700, 0.1, 0.4, { q: 0.6 }), tone(240, 0.09, 0.13, { to: 120 })],
  // A card from the draw pile only whisks over.
  flip: [noise(1500, 0.15, 0.3, { to: 4500, attack: 0.025, q: 1.4 })],
  // Two rough tones growl against each other under a breath of fire.
  dragon: [
    [98, 123].map((hz) => tone(1.5 * hz, 0.7, 0.07, { wave: "sawtooth", to: hz, cutoff: 950, attack: 0.02, hold: 0.14 })),
    noise(2200, 0.75, 0.24, { to: 500, attack: 0.03, hold: 0.1 }),
  ],
  // Two dull knocks, downwards.
  wrong: [311, 220].map((hz, index) => after(index * 0.11, tone(hz, 0.24, 0.2, { wave: "triangle", to: 0.85 * hz, attack: 0.006 }))),
  // A round is won.
  prize: gong(294, 1.8, 0.07),
  // A disc is turned over, and a blade rings.
  count: [noise(3000, 0.09, 0.12, { to: 5500, attack: 0.03, q: 2 }), after(0.04, tone(2350, 0.3, 0.06), tone(3480, 0.2, 0.03))],
  start: [0, 0.24, 0.38].map((at, index) => after(at, drum(130 + 12 * index, 0.13))),
  turn: tune(koto, [9, 14], 0.1, 0.3, 0.1),
  // Up the bright yo scale, and down the dark in scale.
  win: [drum(140, 0.12), after(0.16, tune(koto, [2, 4, 7, 9, 11, 14, 21], 0.075, 0.5, 0.08)), after(0.62, gong(294, 1.8, 0.04))],
  lose: tune(koto, [10, 9, 3, 2], 0.24, 0.5, 0.075),
});
