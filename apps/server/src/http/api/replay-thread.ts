import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { HttpError } from "../context/errors";
import type { ReplayJob } from "./replay-worker";

const MOST_WAITING_BYTES = 64 * 1024 * 1024;
const WORKER_HEAP_MB = 512;

/** Works on whole replays in another thread, one at a time, so that no upload can stall a live room. */
export class ReplayThread {
  private worker: Worker | null = null;
  private last: Promise<unknown> = Promise.resolve();
  private waitingBytes = 0;

  constructor(private readonly script: string) {}

  /** Counts bytes against the limit until the returned function is first called. Throws if there is no room. */
  reserve(byteCount: number): () => void {
    if (this.waitingBytes + byteCount > MOST_WAITING_BYTES) {
      throw new HttpError(503, "busy", "Too many replays are waiting to be checked. Try again shortly.");
    }
    let held = byteCount;
    this.waitingBytes += held;
    return () => {
      this.waitingBytes -= held;
      held = 0;
    };
  }

  /** Resolves to JSON. */
  run(job: ReplayJob): Promise<Buffer> {
    const release = this.reserve(job.bytes.length);
    const answer = this.last.then(() => this.ask(job));
    this.last = answer.catch(() => this.close()).finally(release);
    return answer;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private async ask(job: ReplayJob): Promise<Buffer> {
    this.worker ??= new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } });
    this.worker.postMessage(job);
    const [bytes] = (await once(this.worker, "message")) as [Uint8Array];
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}
