/** Quiet sounds, made on the spot: cards on felt, and a plucked string. */

import { settings } from "./settings";

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers allow sound only once the player has touched the page. */
export function wakeSound(): void {
  if (settings.peek().muted || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function sound(name: Sound): void {
  if (audio?.state === "running" && !settings.peek().muted) SOUNDS[name](audio);
}

const SOUNDS = {
  deal: (out) => {
    for (let card = 0; card < 9; card++) brush(out, card * 0.06, 2600, 0.05, 0.07);
  },
  card: (out) => brush(out, 0.1, 1500, 0.07, 0.22),
  sweep: (out) => brush(out, 0, 700, 0.28, 0.1),
  call: (out) => pluck(out, [220], 0.04),
  trump: (out) => pluck(out, [294, 440], 0.05),
  turn: (out) => pluck(out, [587], 0.035),
  nudge: (out) => pluck(out, [587, 440, 587, 440, 587], 0.09),
  end: (out) => pluck(out, [294, 392], 0.05),
  // Both endings are in maqam Hijaz, on D.
  won: (out) => pluck(out, [294, 311, 370, 392, 440, 587], 0.07),
  lost: (out) => pluck(out, [392, 370, 311, 294], 0.05),
} satisfies Record<string, (out: AudioContext) => void>;

function brush(out: AudioContext, delay: number, pitch: number, length: number, volume: number) {
  if (!noise) {
    noise = out.createBuffer(1, out.sampleRate / 2, out.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(out, { buffer: noise });
  const filter = new BiquadFilterNode(out, { type: "bandpass", frequency: pitch, Q: 0.8 });
  fade(source, source.connect(filter), delay, length, volume);
}

function pluck(out: AudioContext, pitches: number[], volume: number) {
  pitches.forEach((frequency, note) => {
    const source = new OscillatorNode(out, { type: "triangle", frequency });
    fade(source, source, note * 0.11, 0.45, volume);
  });
}

function fade(
  source: AudioScheduledSourceNode,
  last: AudioNode,
  delay: number,
  length: number,
  volume: number,
) {
  const { context } = source;
  const start = context.currentTime + delay;
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + Math.min(0.01, length / 8));
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  last.connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
