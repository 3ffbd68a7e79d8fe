import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { HttpError } from "../context/errors";
import { FairBudget } from "../limits/fair-budget";
import { PROCESS_LIMITS } from "../limits/limits";
import type { ReplayJob } from "./replay-worker";

const WORKER_HEAP_MB = 512;

/** One request's claim on the thread's memory and time. Aborting it gives both up. */
export class Ticket extends AbortController {
  constructor(readonly address: string) {
    super();
  }
}

interface Task {
  readonly job: ReplayJob;
  resolve(answer: Promise<Buffer>): void;
}

function busy(): HttpError {
  return new HttpError(503, "busy", "Too many replays are waiting to be checked. Try again shortly.");
}

/**
 * Works on whole replays in another thread, one at a time, so that no upload can stall a live room. Addresses take
 * turns, each with its shortest replay first.
 */
export class ReplayThread {
  private worker: Worker | null = null;
  private readonly held = new FairBudget<Ticket>(PROCESS_LIMITS.replayBytes, (ticket) => ticket.abort(busy()));
  /** By address, in the order of their turns. */
  private readonly waiting = new Map<string, Set<Task>>();

  constructor(private readonly script: string) {}

  /** The caller must abort it in the end. */
  ticket(address: string): Ticket {
    const ticket = new Ticket(address);
    ticket.signal.addEventListener("abort", () => this.held.release(ticket));
    return ticket;
  }

  /** Counts all the bytes that a request now holds. Past the limit, that aborts this ticket or another. */
  hold(ticket: Ticket, byteCount: number): void {
    if (!ticket.signal.aborted) this.held.hold(ticket, ticket.address, byteCount);
  }

  /** Resolves to the bytes that the worker makes of it. */
  run(ticket: Ticket, job: ReplayJob): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const { address, signal } = ticket;
      this.hold(ticket, job.bytes.length);
      signal.throwIfAborted();
      const task = { job, resolve };
      const tasks = this.waiting.get(address) ?? new Set();
      const deadline = setTimeout(() => ticket.abort(busy()), PROCESS_LIMITS.replayAnswerMs);
      signal.addEventListener("abort", () => {
        clearTimeout(deadline);
        tasks.delete(task);
        reject(signal.reason);
      });
      const isResting = this.waiting.size === 0;
      this.waiting.set(address, tasks.add(task));
      if (isResting) void this.work();
    });
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private async work(): Promise<void> {
    // A map's iterator also visits what is added meanwhile.
    for (const [address, tasks] of this.waiting) {
      const [task] = [...tasks].sort((a, b) => a.job.bytes.length - b.job.bytes.length);
      if (task) {
        tasks.delete(task);
        const answer = this.ask(task.job);
        task.resolve(answer);
        await answer.catch(() => this.close());
      }
      this.waiting.delete(address);
      if (tasks.size > 0) this.waiting.set(address, tasks);
    }
  }

  private async ask(job: ReplayJob): Promise<Buffer> {
    this.worker ??= new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } });
    this.worker.postMessage(job);
    const { replayWorkMs } = PROCESS_LIMITS;
    const signal = AbortSignal.timeout(replayWorkMs);
    const [bytes] = (await once(this.worker, "message", { signal }).catch((error) => {
      if (!signal.aborted) throw error;
      throw new HttpError(503, "tooSlow", `That replay needs over ${replayWorkMs / 1000} s of this server's time.`);
    })) as [Uint8Array];
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}
