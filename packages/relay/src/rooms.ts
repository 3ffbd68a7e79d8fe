import type { Frame, Guest, Hello, Refusal, RoomState, RoomSummary } from "@shadowdrop/protocol";

/** All that a room knows of a socket. */
export interface Link {
  send(frame: Frame): void;
  close(): void;
}

/** All that a socket knows of a room. */
export interface Line {
  receive(frame: Frame): void;
  closed(): void;
}

export interface Visitor {
  readonly guest: Guest;
  readonly hello: Hello;
  /** The relay's own bot, which keeps no room open. */
  readonly isBot?: boolean;
}

export interface NewRoom {
  /** Null leaves the role to the first arrival. */
  readonly host: Guest | null;
  readonly sit: boolean;
  readonly public: boolean;
}

/** Thrown by `Rooms` for something that the caller should be told by name. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Every room that this server can reach, wherever it runs. */
export interface Rooms {
  /** Resolves to the code. */
  create(room: NewRoom): Promise<string>;
  /** What has been committed, or null if there is no such room. */
  snapshot(code: string): Promise<RoomState | null>;
  connect(code: string, visitor: Visitor, link: Link): Promise<Line>;
  /** A bounded number of public rooms, those with someone waiting first. */
  lobby(): Promise<RoomSummary[]>;
  /** Seats the guest with someone who is waiting, or in a new public room. Resolves to the code. */
  quickMatch(guest: Guest): Promise<string>;
}
