import { Worker } from "node:worker_threads";
import { type BotOrder, type BotSocket, keyOf } from "./messages";

const RESTART_AFTER_MS = 1000;
const WORKER_HEAP_MB = 256;

interface BotThreadListener {
  connected(socket: BotSocket): void;
  failed(error: unknown): void;
}

/** The one thread in which all bots think. It starts with the first bot, and again if it dies. */
export class BotThread {
  private readonly orders = new Map<string, BotOrder>();
  private worker: Worker | null = null;
  private restart: NodeJS.Timeout | null = null;

  constructor(
    private readonly script: string,
    private readonly listener: BotThreadListener,
  ) {}

  order(order: BotOrder): void {
    if (order.level === null) this.orders.delete(keyOf(order));
    else this.orders.set(keyOf(order), order);
    if (this.worker) this.worker.postMessage(order);
    else if (!this.restart) this.start();
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    if (this.restart) clearTimeout(this.restart);
    await worker?.terminate();
  }

  private start(): void {
    this.restart = null;
    if (this.orders.size === 0) return;
    const worker = new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } });
    worker.on("message", (socket: BotSocket) => this.listener.connected(socket));
    worker.on("error", (error) => this.listener.failed(error));
    worker.on("exit", () => {
      if (this.worker !== worker) return;
      this.worker = null;
      this.restart = setTimeout(() => this.start(), RESTART_AFTER_MS);
    });
    this.worker = worker;
    for (const order of this.orders.values()) worker.postMessage(order);
  }
}
