import type { Cue } from "./cues";
import { runsWithin } from "./runs-within";

interface Voice {
  readonly wave: OscillatorType;
  /** Played one after another, in semitones from the A at 440 Hz. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly gain: number;
  /** What each note's pitch is multiplied by as it fades. */
  readonly glide?: number;
  /** How long it is still worth hearing, if sound cannot start at once. */
  readonly waitsMs?: number;
}

const VOICES: Readonly<Record<Cue, Voice>> = {
  move: { wave: "sine", notes: [3], noteSeconds: 0.015, gain: 0.15 },
  turn: { wave: "triangle", notes: [10], noteSeconds: 0.025, gain: 0.2, glide: 1.2 },
  hold: { wave: "triangle", notes: [3, -2], noteSeconds: 0.04, gain: 0.25 },
  lock: { wave: "triangle", notes: [-14], noteSeconds: 0.05, gain: 0.6, glide: 0.4 },
  clear: { wave: "triangle", notes: [3, 7, 10], noteSeconds: 0.05, gain: 0.4 },
  bigClear: { wave: "triangle", notes: [3, 7, 10, 15, 19], noteSeconds: 0.05, gain: 0.5 },
  rise: { wave: "sawtooth", notes: [-26], noteSeconds: 0.12, gain: 0.25, glide: 1.6 },
  count: { wave: "sine", notes: [3], noteSeconds: 0.08, gain: 0.4 },
  go: { wave: "sine", notes: [15], noteSeconds: 0.2, gain: 0.4 },
  win: { wave: "triangle", notes: [3, 7, 10, 15, 10, 15], noteSeconds: 0.11, gain: 0.45 },
  lose: { wave: "triangle", notes: [-2, -6, -9, -14], noteSeconds: 0.14, gain: 0.45 },
  chime: { wave: "sine", notes: [19, 15], noteSeconds: 0.2, gain: 0.4, waitsMs: 5000 },
};

const SILENCE = 0.0001;
/** A note rings on under the next two. */
const RING = 3;
const SAMPLE_RATE = 44_100;
const WAITS_MS = 200;

function record({ wave, notes, noteSeconds, gain, glide = 1 }: Voice): Promise<AudioBuffer> {
  const seconds = (notes.length - 1 + RING) * noteSeconds;
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const [index, note] of notes.entries()) {
    const from = index * noteSeconds;
    const until = from + noteSeconds * RING;
    const pitch = 440 * 2 ** (note / 12);
    const oscillator = new OscillatorNode(studio, { type: wave });
    oscillator.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(pitch * glide, until);
    const envelope = new GainNode(studio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(gain, from + 0.004)
      .exponentialRampToValueAtTime(SILENCE, until);
    oscillator.connect(envelope).connect(studio.destination);
    oscillator.start(from);
    oscillator.stop(until);
  }
  return studio.startRendering();
}

/** Sounds a cue, at a volume from 0 to 1. */
export type Synth = (cue: Cue, volume: number) => Promise<void>;

export function synthOn(context: AudioContext): Synth {
  const output = new GainNode(context);
  output.connect(context.destination);
  // Made once, because building a cue's oscillators would take a good part of the frame that it belongs to.
  const recordings = new Map(Object.entries(VOICES).map(([cue, voice]) => [cue, record(voice)]));
  return async (cue, volume) => {
    // A suspended context would save the notes up and play them all at once.
    if (!(await runsWithin(context, VOICES[cue].waitsMs ?? WAITS_MS))) return;
    const source = new AudioBufferSourceNode(context, { buffer: await recordings.get(cue) });
    if (output.gain.value !== Math.fround(volume ** 2)) output.gain.value = volume ** 2;
    source.connect(output);
    source.start();
  };
}
