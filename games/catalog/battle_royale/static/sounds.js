// Battle Royale's sounds come from a toy box: wooden figures, tin swords, a spring and a bugle.

import { after, noise, note, provide, struck, tone, tune } from "../site/synth.js";

const wood = struck([[1, 1], [1.9, 0.45], [3.2, 0.2]]);
const tin = struck([[1, 1], [1.34, 0.8], [1.83, 0.6], [2.51, 0.4]]);
const chime = struck([[1, 1], [3, 0.18]]);
const bugle = (hz, length, level) => tone(hz, length + 0.2, level, { wave: "sawtooth", cutoff: 3 * hz, attack: 0.02, hold: 0.6 * length });

const knock = (hz, level) => [wood(hz, 0.09, level), noise(2 * hz, 0.02, level)];
// A bubble rises in pitch as it nears the surface.
const bubble = (hz, level) => tone(hz, 0.11, level, { to: 2.2 * hz, attack: 0.005 });
const snare = (level) => [noise(2600, 0.13, level, { q: 0.6 }), tone(230, 0.07, 0.3 * level)];

provide({
  card: [noise(1800, 0.12, 0.16, { to: 3400, attack: 0.04 }), after(0.06, noise(1000, 0.1, 0.45))],
  step: [knock(620, 0.1), after(0.13, knock(740, 0.12))],
  push: [knock(400, 0.14), noise(900, 0.28, 0.2, { to: 500, attack: 0.04, q: 2 })],
  // The die bounces ever sooner and softer, on another edge each time.
  die: [[0, 1250], [0.14, 1600], [0.26, 1100], [0.35, 1480], [0.42, 1320], [0.475, 1700], [0.515, 1400]].map(
    ([at, hz], index) => after(at, knock(hz, 0.14 * 0.87 ** index)),
  ),
  // What the die or the card calls for is shown.
  action: chime(note(21), 0.45, 0.12),
  battle: [1480, 1870].map((hz, index) => after(index * 0.14, tin(hz, 0.3 + 0.25 * index, 0.07), noise(4000, 0.03, 0.14))),
  // Into the sack.
  booty: [tone(330, 0.2, 0.14, { to: 990, attack: 0.01 }), after(0.1, noise(700, 0.1, 0.3))],
  // The eliminator is wound up like clockwork.
  shift: Array.from({ length: 8 }, (_, index) => after(index * 0.06, noise(1700 + 170 * index, 0.05, 0.6, { q: 5 }))),
  // A thump, a rumble, and a slide whistle as the tile flies.
  launch: [
    tone(170, 0.6, 0.15, { to: 45 }),
    noise(800, 1, 0.45, { to: 130, attack: 0.006, hold: 0.04, q: 0.7 }),
    after(0.08, tone(480, 0.8, 0.05, { to: 2000, attack: 0.08, hold: 0.3 })),
  ],
  land: [knock(300, 0.16), after(0.11, knock(340, 0.07))],
  // The plop, the spray, and drops that fall back.
  splash: [
    bubble(260, 0.15),
    after(0.02, noise(3000, 0.75, 0.22, { to: 1000, attack: 0.035, hold: 0.04, q: 0.7 })),
    [[0.2, 820], [0.29, 1150], [0.41, 680]].map(([at, hz]) => after(at, bubble(hz, 0.05))),
  ],
  // An army is gone: the slide whistle falls.
  out: [tone(880, 0.8, 0.07, { wave: "triangle", to: 220, attack: 0.03, hold: 0.35 })],
  start: [0, 0.07, 0.14, 0.21, 0.42].map((at, index) => after(at, snare(0.15 + 0.035 * index))),
  turn: tune(bugle, [7, 12], 0.13, 0.06, 0.13),
  // A bugle has only the notes of one chord.
  win: [tune(bugle, [7, 12, 16, 19], 0.13, 0.08, 0.15), after(0.72, tune(bugle, [16, 19], 0.14, 0.2, 0.15), tune(chime, [28, 31], 0.14, 0.4, 0.06))],
  lose: tune(bugle, [7, 4, 0], 0.34, 0.25, 0.1),
});
