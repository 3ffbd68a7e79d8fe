import { refusal } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { Refused } from "../refused";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import { codeIn, keyOf, type LoggedState, type LogKind, readLog, writeSnapshot } from "./kind";
import type { LogServices } from "./services";
import type { StoredLog } from "./store";

/** A logged thing in memory. */
export interface Running<State> {
  /** As far as it is committed. */
  readonly state: State;
  /** Whether no person is connected. */
  readonly isEmpty: boolean;
  connect(visitor: Visitor, socket: ClientSocket): SocketHandler;
  /** Returns false if it is resting. */
  tick(now: number): boolean;
  /** Whether it can leave memory with nothing lost and nobody noticing. */
  isIdle(now: number): boolean;
  /** Resolves when all that has been decided is committed. */
  settled(): Promise<void>;
  /** Stops taking anything in, lets what is under way reach storage, and closes the sockets so that they reconnect. */
  close(): Promise<void>;
}

export interface RunningListener {
  /** Something that a watcher could care about has changed, and is committed. */
  changed(): void;
  /** The object is finished; the thing lives on in storage. */
  ended(): void;
}

/** Hears of each thing that is loaded or changes, and with null of each that leaves memory or cannot be loaded. */
type Watcher<State> = (code: string, state: State | null) => void;

/** What a kind's owner can be asked. Questions and answers are JSON, since the owner may be another node. */
export type Questions<State = unknown> = {
  snapshot(question: { readonly code: string }): Promise<State | null>;
};

/** Whichever process runs a thing. */
export interface Owner<Asked extends Questions> {
  readonly ask: Asked;
  connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler>;
}

/** The things of one kind that this process runs: loaded when wanted, ticked while in memory, and let go when idle. */
export abstract class Runner<State extends LoggedState = LoggedState, Thing extends Running<State> = Running<State>>
  implements Owner<Questions<State>>
{
  abstract readonly ask: Questions<State>;
  readonly running = new Map<string, Thing>();
  /** A load or a close that is under way. Nothing else happens to that code until it is over. */
  private readonly busy = new Map<string, Promise<unknown>>();
  private readonly watchers: Watcher<LoggedState>[] = [];
  private closed = false;

  constructor(
    readonly kind: LogKind<State, unknown>,
    protected readonly services: LogServices,
  ) {}

  protected abstract start(stored: StoredLog<State>, listener: RunningListener): Thing;

  watch(watcher: Watcher<State>): void {
    this.watchers.push(watcher as Watcher<LoggedState>);
  }

  async snapshot(code: string): Promise<State | null> {
    return (await this.open(code))?.state ?? null;
  }

  async connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    const thing = await this.open(code);
    if (!thing) throw new Refused(refusal(this.kind.unknown));
    return thing.connect(visitor, socket);
  }

  tick(): void {
    const now = this.services.now();
    for (const [code, thing] of this.running) if (thing.tick(now) && thing.isIdle(now)) void this.release(code);
  }

  /** Loads what was in use when it last left memory, as by a crash, so that its results get decided and filed. */
  async resume(): Promise<void> {
    for (const key of await this.services.log.unfinished()) {
      const code = codeIn(this.kind, key);
      if (this.closed || this.isFull) return;
      if (code === null) continue;
      await this.open(code).catch((error) => {
        // One that became unavailable has reported the real cause itself.
        if (!(error instanceof Refused && error.refusal.code === "unavailable")) this.services.report(error, code);
      });
    }
  }

  /** Takes a thing out of memory. Its sockets are closed, and load it again if they reconnect here. */
  async release(code: string): Promise<void> {
    const thing = this.running.get(code);
    await (this.busy.get(code) ?? (thing && this.occupy(code, thing.close())));
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.busy.values());
    await Promise.all([...this.running.keys()].map((code) => this.release(code)));
  }

  /** Stores a new thing. False, changing nothing, if its code is taken. */
  protected async store(state: State): Promise<boolean> {
    await this.makeSpace();
    return this.services.log.create(keyOf(this.kind, state.code), writeSnapshot(this.kind, state));
  }

  protected async open(code: string): Promise<Thing | null> {
    for (let busy = this.busy.get(code); busy; busy = this.busy.get(code)) await busy.catch(() => null);
    return this.running.get(code) ?? this.occupy(code, this.load(code));
  }

  private occupy<Value>(code: string, work: Promise<Value>): Promise<Value> {
    const busy = work.finally(() => this.busy.delete(code));
    this.busy.set(code, busy);
    return busy;
  }

  private async load(code: string): Promise<Thing | null> {
    await this.makeSpace();
    const stored = await this.services.log.load(keyOf(this.kind, code));
    if (!stored) return null;
    const thing = this.rebuild(code, stored);
    this.running.set(code, thing);
    // Whatever fell due while it was out of memory, such as the clock's zero, comes before anyone's first look.
    thing.tick(this.services.now());
    await thing.settled();
    this.announce(code, thing.state);
    return thing;
  }

  private rebuild(code: string, stored: StoredLog): Thing {
    try {
      const thing = this.start(readLog(this.kind, stored), {
        changed: () => this.announce(code, thing.state),
        ended: () => {
          if (this.running.get(code) !== thing) return;
          this.running.delete(code);
          this.announce(code, null);
        },
      });
      return thing;
    } catch (error) {
      // In a cluster, loading it claimed it, and a newer node may be able to run it.
      this.announce(code, null);
      throw error;
    }
  }

  private announce(code: string, state: State | null): void {
    for (const watcher of this.watchers) watcher(code, state);
  }

  private get isFull(): boolean {
    return this.running.size >= RELAY_LIMITS.roomsInMemory;
  }

  /** Only people who are connected can keep others out. */
  private async makeSpace(): Promise<void> {
    while (!this.closed && this.isFull) {
      const code = this.leastMissed();
      if (code === null) throw new Refused(refusal("relayFull"));
      await this.release(code);
    }
    if (this.closed) throw new Refused(refusal("unavailable"));
  }

  /** The longest loaded of the empty ones. One with work unfinished goes last, and is resumed as after a restart. */
  private leastMissed(): string | null {
    let unfinished: string | null = null;
    for (const [code, thing] of this.running) {
      if (this.busy.has(code) || !thing.isEmpty) continue;
      if (thing.isIdle(Number.POSITIVE_INFINITY)) return code;
      unfinished ??= code;
    }
    return unfinished;
  }
}
