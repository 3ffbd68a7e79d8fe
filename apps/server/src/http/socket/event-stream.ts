import type { ServerResponse } from "node:http";
import type { Frame } from "@shadowdrop/protocol";
import { type ClientSocket, RELAY_LIMITS } from "@shadowdrop/relay";
import { LatestBoards, type Reader } from "./latest-boards";

/** A room's way to a reader of server-sent events. Each message is one event with no name. */
export class EventStream implements ClientSocket, Reader {
  private readonly latest = new LatestBoards(this);
  private wrote: (() => void) | null = null;

  /** `open` sends the headers, and gives what to call after each write. Until the first frame, a refusal can still be a status. */
  constructor(
    private readonly response: ServerResponse,
    private readonly open: () => () => void,
  ) {
    response.on("drain", () => this.latest.resume());
    // A comment, so that no proxy takes a quiet room for a dead server.
    const keepAlive = setInterval(() => this.put(":\n\n"), RELAY_LIMITS.keepAliveMs);
    response.once("close", () => clearInterval(keepAlive));
  }

  get isBehind(): boolean {
    return this.response.writableNeedDrain;
  }

  send(frame: Frame): void {
    this.latest.send(frame);
  }

  close(): void {
    this.wrote ??= this.open();
    this.response.end();
  }

  write(frame: Frame): void {
    // Only a node of a release with no plain mode sends bytes. The reader comes back, in the end to an upgraded one.
    if (typeof frame === "string") this.put(`data: ${frame}\n\n`);
    else this.close();
  }

  private put(text: string): void {
    const { response } = this;
    if (response.writableEnded || response.destroyed) return;
    this.wrote ??= this.open();
    if (response.writableLength > RELAY_LIMITS.unreadBytes) response.destroy();
    else response.write(text);
    this.wrote();
  }
}
