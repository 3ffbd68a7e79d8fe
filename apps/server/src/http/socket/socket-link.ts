import type { Socket } from "node:net";
import type { Frame } from "@shadowdrop/protocol";
import type { Link } from "@shadowdrop/relay";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import type { WebSocket } from "ws";

const CLOSE_WITHIN_MS = 1000;

// RFC 6455, section 5.2: a whole binary message, whose length fits in the header's second byte.
const WHOLE_BINARY = 0x82;
const SHORT_BYTES = 125;

/** Holds frames until all the rooms of a commit or a tick are through. A system call between two rooms cools the CPU's caches. */
export class Outbox {
  private waiting: { readonly link: SocketLink; readonly frame: Frame }[] = [];

  add(link: SocketLink, frame: Frame): void {
    if (this.waiting.push({ link, frame }) === 1) process.nextTick(() => this.flush());
  }

  flush(): void {
    const { waiting } = this;
    this.waiting = [];
    for (const { link, frame } of waiting) link.write(frame);
  }
}

/** A room's way to a real socket. `stream` is the one that `socket` runs on, with no compression. */
export class SocketLink implements Link {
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
