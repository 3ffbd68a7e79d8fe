import type { Socket } from "node:net";
import type { Frame } from "@shadowdrop/protocol";
import { type ClientSocket, isFrameOf, RELAY_LIMITS } from "@shadowdrop/relay";
import type { WebSocket } from "ws";
import { LatestBoards, type Reader } from "./latest-boards";

const PING_EVERY_BOARDS = RELAY_LIMITS.unreadBoards / 2;

/**
 * A room's way to a plain client's socket. The system's buffers would take minutes of boards before they pushed back, so
 * WebSocket pings go among them, each bearing the count so far. Its pong says that the client has read that many.
 */
export class PlainSocket implements ClientSocket, Reader {
  private readonly latest = new LatestBoards(this);
  private boardsSent = 0;
  /** Null for a client that has never answered a ping, of which only the buffers can tell. */
  private boardsRead: number | null = null;

  constructor(
    private readonly inner: ClientSocket & Pick<Reader, "write">,
    private readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    stream.on("drain", () => this.latest.resume());
    socket.on("pong", (payload) => {
      const count = Number.parseInt(payload.toString(), 10);
      if (count <= this.boardsSent) this.boardsRead = count;
      this.latest.resume();
    });
    this.ping();
  }

  get isBehind(): boolean {
    const unread = this.boardsSent - (this.boardsRead ?? this.boardsSent);
    return unread >= RELAY_LIMITS.unreadBoards || this.stream.writableNeedDrain;
  }

  send(frame: Frame): void {
    this.latest.send(frame);
  }

  close(): void {
    this.inner.close();
  }

  write(frame: Frame): void {
    this.inner.write(frame);
    if (isFrameOf("boards", frame) && ++this.boardsSent % PING_EVERY_BOARDS === 0) this.ping();
  }

  private ping(): void {
    this.socket.ping(`${this.boardsSent}`);
  }
}
