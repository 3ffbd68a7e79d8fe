import type { Socket } from "node:net";
import type { Frame } from "@shadowdrop/protocol";
import { type ClientSocket, RELAY_LIMITS } from "@shadowdrop/relay";
import type { WebSocket } from "ws";

const CLOSE_WITHIN_MS = 1000;

// RFC 6455, section 5.2: a whole binary message, whose length fits in the header's second byte.
const WHOLE_BINARY = 0x82;
const SHORT_BYTES = 125;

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

/** A room's way to a real socket. `stream` is the one that `socket` runs on, with no compression. */
export class BufferedSocket implements ClientSocket {
  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
    private readonly outbox: Outbox,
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
    const { socket, stream } = this;
    if (socket.readyState !== socket.OPEN) return;
    // A reader that has fallen this far behind is better off starting again from a snapshot.
    if (stream.writableLength > RELAY_LIMITS.unreadBytes) socket.terminate();
    else if (typeof frame === "string" || frame.length > SHORT_BYTES) socket.send(frame);
    else this.writeShort(frame);
  }

  /** Nearly every frame is such. ws would queue its header and its bytes as two writes, which costs more than the rules. */
  private writeShort(frame: Uint8Array): void {
    const message = Buffer.allocUnsafe(2 + frame.length);
    message[0] = WHOLE_BINARY;
    message[1] = frame.length;
    message.set(frame, 2);
    this.stream.write(message);
  }
}
