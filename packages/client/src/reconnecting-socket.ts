import type { Frame } from "@shadowdrop/protocol";

/** What a session needs of a transport. It sends only after `opened`, and frames must arrive whole and in order. */
export interface Socket {
  send(frame: Frame): void;
  close(): void;
}

/** How a transport reports to its session, which ignores a socket that it has given up. */
export interface SocketListener {
  opened(): void;
  received(frame: Frame): void;
  /** Also for a socket that never opened. */
  closed(): void;
}

/** Opens a socket to the room. It must not call the listener before it returns. */
export type Connect = (listener: SocketListener) => Socket;

const RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 5000;

type SocketState =
  { readonly is: "down" } | { readonly is: "opening" | "open"; readonly socket: Socket } | { readonly is: "ended" };

/** One socket at a time, replaced whenever it fails. A socket that was given up is never heard from again. */
export class ReconnectingSocket {
  private state: SocketState = { is: "down" };
  private jitter = 0;
  /** Tries since one last worked, the one under way included. */
  private failures = 0;
  /** How many sockets have been given up for their silence since then. */
  timeouts = 0;
  /** When the latest socket was asked for. */
  triedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly connect: Connect,
    private readonly listener: SocketListener,
    private readonly random: () => number,
  ) {}

  get is(): SocketState["is"] {
    return this.state.is;
  }

  send(frame: Frame): void {
    if (this.state.is === "open") this.state.socket.send(frame);
  }

  /** Opens a socket if there is none and the last try is long enough ago. In a hurry, tries do not slow down. */
  retry(now: number, hurry: boolean): void {
    const waitMs = hurry ? RETRY_MS : Math.min(RETRY_MS * Math.max(1, this.failures), SLOWEST_RETRY_MS);
    // The jitter keeps a restarted relay from getting all its clients back in one instant.
    if (this.state.is !== "down" || now - this.triedAt < waitMs * (0.8 + 0.4 * this.jitter)) return;
    this.triedAt = now;
    this.jitter = this.random();
    this.failures++;
    const isCurrent = (): boolean => "socket" in this.state && this.state.socket === socket;
    const socket = this.connect({
      opened: () => {
        if (!isCurrent()) return;
        this.state = { is: "open", socket };
        this.listener.opened();
      },
      received: (frame) => isCurrent() && this.listener.received(frame),
      closed: () => isCurrent() && this.leave({ is: "down" }),
    });
    this.state = { is: "opening", socket };
  }

  /** The connection worked, or the network may have come back: the next try need not wait long. */
  forgiveFailures(): void {
    this.failures = 0;
    this.timeouts = 0;
  }

  /** Gives up a silent socket; `retry` opens another. */
  timeOut(): void {
    this.timeouts++;
    this.leave({ is: "down" });
  }

  end(): void {
    this.leave({ is: "ended" });
  }

  private leave(next: SocketState): void {
    const before = this.state;
    if (before.is === "ended") return;
    this.state = next;
    if (before.is !== "down") before.socket.close();
    this.listener.closed();
  }
}
