// What sounds are made of. A sound is a list of voices, and a voice is a tone or filtered noise
// that swells for `attack` seconds, stays for `hold`, and has died away by `length`.

const NOISE_SECONDS = 3;
const SILENT = 0.0001;
const noises = new WeakMap();

/** The pitch that is this many semitones above middle C. */
export const note = (semitones) => 261.63 * 2 ** (semitones / 12);

/** `to` is a pitch to glide to, and `cutoff` takes the edge off a bright `wave`. */
export const tone = (hz, length, level, more = {}) => ({ wave: "sine", hz, length, level, ...more });

/** A band of noise around `hz`, which is narrower for a higher `q`. */
export const noise = (hz, length, level, more = {}) => ({ hz, length, level, q: 1, ...more });

export const after = (seconds, ...voices) => voices.flat(Infinity).map((voice) => ({ ...voice, at: seconds + (voice.at ?? 0) }));

/** Something struck or plucked. A partial is a ratio and a weight, and high ones die first. */
export const struck = (partials) => (hz, length, level) => partials.map(
  ([ratio, weight]) => tone(hz * ratio, length / Math.sqrt(ratio), level * weight),
);

/** Notes one after another, of which the last rings for three times as long. */
export const tune = (instrument, notes, beat, length, level) => notes.map(
  (each, index) => after(index * beat, instrument(note(each), index < notes.length - 1 ? length : 3 * length, level)),
);

// Seeded, so that a sound measures the same every time.
function noiseFor(context) {
  if (!noises.has(context)) {
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    const samples = buffer.getChannelData(0);
    for (let index = 0, seed = 12345; index < samples.length; index += 1) {
      seed = (seed * 48271) % 2147483647;
      samples[index] = seed / 1073741824 - 1;
    }
    noises.set(context, buffer);
  }
  return noises.get(context);
}

function sound(output, start, { wave, hz, to, q, cutoff = 6000, length, level, attack = 0.002, hold = 0, at = 0 }) {
  const { context } = output;
  const [begin, end] = [start + at, start + at + length];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, begin).linearRampToValueAtTime(level, begin + attack);
  envelope.gain.setValueAtTime(level, begin + attack + hold).exponentialRampToValueAtTime(SILENT, end);
  envelope.connect(new BiquadFilterNode(context, { frequency: cutoff, Q: 0 })).connect(output);

  const source = wave ? new OscillatorNode(context, { type: wave }) : new AudioBufferSourceNode(context, { buffer: noiseFor(context) });
  const pitched = wave ? source : source.connect(new BiquadFilterNode(context, { type: "bandpass", Q: q }));
  pitched.frequency.setValueAtTime(hz, begin).exponentialRampToValueAtTime(to ?? hz, end);
  pitched.connect(envelope);
  // Each burst takes another stretch of the noise, so that no two cards sound quite alike.
  source.start(begin, begin % 1);
  source.stop(end);
}

/** Hands sounds to `sound.js`, which is in another bundle. A later one replaces its namesake. */
export function provide(sounds) {
  const player = (voices) => (output, start) => voices.flat(Infinity).forEach((voice) => sound(output, start, voice));
  const detail = Object.fromEntries(Object.entries(sounds).map(([name, voices]) => [name, player(voices)]));
  document.dispatchEvent(new CustomEvent("sounds", { detail }));
}
