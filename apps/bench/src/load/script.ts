import type { Pair, Result } from "@shadowdrop/engine";
import { type ClientMessage, encodeClientMessage, type Frame } from "@shadowdrop/protocol";
import type { RecordedBatch, Recording } from "../recordings";
import { onWire } from "./raw-socket";

export interface Cue extends Pick<RecordedBatch, "atMs" | "after"> {
  readonly wire: Uint8Array;
}

export interface Script {
  readonly cues: Pair<readonly Cue[]>;
  readonly result: Result;
}

/** Recorded rounds as wire bytes, each encoded once however many matches play it. */
export class Scripts {
  readonly ping: Uint8Array;
  readonly ready: Uint8Array;
  private readonly encoded = new Map<string, Script>();
  private dealt = 0;

  /** `wrap` puts a frame in the envelope that the server wants, if any. */
  constructor(
    private readonly recordings: readonly Recording[],
    private readonly wrap: (frame: Frame) => Frame = (frame) => frame,
  ) {
    this.ping = this.encode({ type: "ping", id: 1 });
    this.ready = this.encode({ type: "request", id: 1, request: { type: "ready", ready: true } });
  }

  /** For a server that picks none. In turn, as the benchmark's relay picks them. */
  nextSeed(): number {
    return (this.recordings[this.dealt++ % this.recordings.length] as Recording).seed;
  }

  for(seed: number, round: number): Script {
    const key = `${seed} ${round}`;
    const known = this.encoded.get(key);
    if (known) return known;
    const recording = this.recordings.find((each) => each.seed === seed);
    if (!recording) throw new Error(`No round was recorded with seed ${seed}`);
    const cueOf = ({ atMs, after, prevActionId, actions }: RecordedBatch): Cue => ({
      atMs,
      after,
      wire: this.encode({ type: "batch", round, prevActionId, actions }),
    });
    const { batches, result } = recording;
    const script: Script = { cues: [batches[0].map(cueOf), batches[1].map(cueOf)], result };
    this.encoded.set(key, script);
    return script;
  }

  private encode(message: ClientMessage): Uint8Array {
    return onWire(this.wrap(encodeClientMessage(message)));
  }
}
