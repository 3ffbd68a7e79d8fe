import type { Frame } from "@shadowdrop/protocol";
import { type ClientSocket, RELAY_LIMITS } from "@shadowdrop/relay";
import type { WebSocket } from "ws";

const CLOSE_WITHIN_MS = 1000;
const ON_HEAP_BYTES = 64;

/** Holds frames until all the rooms of a commit or a tick are through. A system call between two rooms cools the CPU's caches. */
export class Outbox {
  private waiting: { readonly to: BufferedSocket; readonly frame: Frame }[] = [];

  add(to: BufferedSocket, frame: Frame): void {
    if (this.waiting.push({ to, frame }) === 1) process.nextTick(() => this.flush());
  }

  flush(): void {
    const { waiting } = this;
    this.waiting = [];
    for (const { to, frame } of waiting) to.write(frame);
  }
}

/** A room's way to a real socket. */
export class BufferedSocket implements ClientSocket {
  constructor(
    private readonly socket: WebSocket,
    private readonly outbox: Outbox,
    private readonly wrote: () => void,
    private readonly mostUnreadBytes: number = RELAY_LIMITS.unreadBytes,
  ) {}

  send(frame: Frame): void {
    this.outbox.add(this, frame);
  }

  close(): void {
    this.outbox.flush();
    this.socket.close();
    setTimeout(() => this.socket.terminate(), CLOSE_WITHIN_MS).unref();
  }

  write(frame: Frame): void {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    // A reader that has fallen this far behind is better off starting again from a snapshot.
    if (socket.bufferedAmount > this.mostUnreadBytes) socket.terminate();
    // A copy in Node's pool is cheaper than the view that ws would take, for which V8 moves a small array off its heap.
    else socket.send(typeof frame !== "string" && frame.length <= ON_HEAP_BYTES ? Buffer.from(frame) : frame);
    this.wrote();
  }
}
