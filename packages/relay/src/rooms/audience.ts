import type { Pair } from "@shadowdrop/engine";
import { type Entry, liveRound } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { PlainAudience } from "../plain/plain-audience";
import type { Connection } from "./connection";
import type { RoomLedger } from "./kind";

const isBatch = (entry: Entry): boolean => entry.type === "batch";
const isNewsToFirst = (entry: Entry): boolean => entry.type !== "batch" || entry.seat !== 0;
const isNewsToSecond = (entry: Entry): boolean => entry.type !== "batch" || entry.seat !== 1;

/** A room's connections, and who is told what when. */
export class Audience {
  readonly connections = new Set<Connection>();
  private players: Pair<Connection | undefined> = [undefined, undefined];
  /** The position that every spectator has been sent, or will have been once `untold` is through. */
  private spectatorsAt: number;
  private untold: Iterator<Connection> | null = null;
  /** A client before this position gets a snapshot, not entries. */
  private entriesFrom = 0;
  /** The same for one that does not know bonus attacks, and may have been away for all the time that they were on. */
  private entriesWithoutBonusFrom = 0;
  /** Most spectators are at the same position, and so can share a frame. */
  private shared: { readonly from: number; readonly to: number; readonly frame: Uint8Array | null } | null = null;
  /** Null while no connection is plain, so that other rooms do none of its work. */
  private plain: PlainAudience | null = null;

  constructor(
    private readonly ledger: RoomLedger,
    private readonly defer: (work: (now: number) => void) => void,
  ) {
    this.spectatorsAt = ledger.committed.position;
  }

  find(test: (connection: Connection) => boolean): Connection | undefined {
    for (const connection of this.connections) if (test(connection)) return connection;
    return undefined;
  }

  remove(connection: Connection): void {
    this.connections.delete(connection);
    connection.isPresent = false;
    this.plain?.remove(connection);
    if (this.plain?.isEmpty) this.plain = null;
    if (this.players.includes(connection)) this.findPlayers();
  }

  /** Brings a connection from `position` up to date: from the buffer if it reaches that far, else by a snapshot. */
  backfill(connection: Connection, position: number | null, now: number): void {
    const { committed } = this.ledger;
    if (connection.visitor.hello.plain) {
      this.plain ??= new PlainAudience(committed, this.defer);
      this.plain.tellAfresh(connection, now);
      return;
    }
    const from = Math.max(this.entriesFrom, connection.visitor.hello.attacks ? 0 : this.entriesWithoutBonusFrom);
    const frame = position === null || position < from ? null : this.frameAfter(position);
    if (frame) connection.socket.send(frame);
    else connection.send({ type: "snapshot", room: committed });
    connection.cursor = committed.position;
    connection.sentAt = now;
  }

  catchUp(connection: Connection | undefined, now: number): void {
    if (!connection || connection.cursor === this.ledger.committed.position) return;
    if (connection.cursor === null) this.plain?.catchUp(connection, now);
    else this.backfill(connection, connection.cursor, now);
  }

  /** Until when `tick` has nothing to send, short of a new commit. */
  get quietUntil(): number {
    if (this.plain || this.spectatorsAt !== this.ledger.committed.position) return 0;
    if (!liveRound(this.ledger.committed)) return Number.POSITIVE_INFINITY;
    const [first, second] = this.players;
    const never = Number.POSITIVE_INFINITY;
    return Math.min(first?.sentAt ?? never, second?.sentAt ?? never) + RELAY_LIMITS.pulseMs;
  }

  get hasSpectators(): boolean {
    return this.connections.size > (this.players[0] ? 1 : 0) + (this.players[1] ? 1 : 0);
  }

  /** Players hear at once of all but their own batches, which ride on the next frame as acknowledgements. */
  tellPlayers(entries: readonly Entry[], now: number): void {
    if (!entries.every(isBatch)) this.noteEvents(entries);
    this.plain?.committed(this.ledger.committed, entries, this.players, now);
    if (entries.some(isNewsToFirst)) this.catchUp(this.players[0], now);
    if (entries.some(isNewsToSecond)) this.catchUp(this.players[1], now);
  }

  /** Spectators hear once a tick, however many entries there were. */
  tick(now: number): void {
    const { committed } = this.ledger;
    const { players } = this;
    this.plain?.tick(players, now);
    if (this.spectatorsAt !== committed.position && !this.untold) {
      this.spectatorsAt = committed.position;
      this.tellSpectators(this.connections.values(), now);
    }
    if (!liveRound(committed)) return;
    for (const player of players) {
      if (player && player.cursor !== null && now - player.sentAt >= RELAY_LIMITS.pulseMs) {
        this.backfill(player, player.cursor, now);
      }
    }
  }

  private noteEvents(entries: readonly Entry[]): void {
    const { table, position } = this.ledger.committed;
    // A released client would take a table's new player for the start of a new match.
    if (table && entries.some((entry) => entry.type === "seated")) this.entriesFrom = position;
    if (entries.some((entry) => entry.type === "configured" && entry.settings.attack))
      this.entriesWithoutBonusFrom = position;
    this.findPlayers();
  }

  private frameAfter(from: number): Uint8Array | null {
    const { backfillBuffer } = this.ledger;
    if (!this.hasSpectators) return backfillBuffer.frameAfter(from);
    if (this.shared?.from !== from || this.shared.to !== backfillBuffer.position) {
      this.shared = { from, to: backfillBuffer.position, frame: backfillBuffer.frameAfter(from) };
    }
    return this.shared.frame;
  }

  /** A few at a time: writing to a thousand takes longer than a player should wait. */
  private tellSpectators(untold: Iterator<Connection>, now: number): void {
    this.untold = null;
    for (let count = 0; count < RELAY_LIMITS.spectatorsAtOnce; count++) {
      const next = untold.next();
      if (next.done) return;
      if (next.value.cursor !== null && !this.players.includes(next.value)) this.catchUp(next.value, now);
    }
    this.untold = untold;
    this.defer((later) => this.tellSpectators(untold, later));
  }

  findPlayers(): void {
    const { committed } = this.ledger;
    this.players = [this.find((each) => each.controls(committed, 0)), this.find((each) => each.controls(committed, 1))];
  }
}
