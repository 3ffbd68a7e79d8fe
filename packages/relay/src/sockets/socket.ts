import type { Frame, Guest, Hello } from "@shadowdrop/protocol";

/** All that a room knows of a socket. */
export interface ClientSocket {
  send(frame: Frame): void;
  close(): void;
}

/** All that a socket knows of a room. */
export interface SocketHandler {
  receive(frame: Frame): void;
  closed(): void;
}

export interface Visitor {
  readonly guest: Guest;
  readonly hello: Hello;
  /** The relay's own bot, which keeps no room open. */
  readonly isBot?: boolean;
  /** One of a flood of strangers. A name that they choose stays in the room, as the archive would keep it for ever. */
  readonly isPassing?: boolean;
}
