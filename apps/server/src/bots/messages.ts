import type { MessagePort } from "node:worker_threads";
import type { BotLevel } from "@shadowdrop/bot";
import type { ClientSocket } from "@shadowdrop/relay";

/** A room's code, and the id of one of its bots. */
export interface BotPlace {
  readonly code: string;
  readonly id: string;
}

export function keyOf({ code, id }: BotPlace): string {
  return `${code} ${id}`;
}

/** To the bots' thread: play in a room afresh, or with no level, stop. */
export interface BotOrder extends BotPlace {
  readonly level: BotLevel | null;
}

/** From the bots' thread: a port that stands in for a socket to a room. */
export interface BotSocket extends BotPlace {
  readonly port: MessagePort;
}

export function socketOver(port: MessagePort): ClientSocket {
  return {
    // A frame may be a view of a large buffer, all of which would be copied.
    send: (frame) => port.postMessage(typeof frame === "string" ? frame : new Uint8Array(frame)),
    close: () => port.close(),
  };
}
