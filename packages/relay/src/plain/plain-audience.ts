import type { Seat } from "@shadowdrop/engine";
import { type Entry, liveRound, type RoomRound, type RoomState, type TableClock } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { ClientSocket } from "../sockets/socket";
import { type Ending, PlainFrames } from "./plain-frames";

/** All that is needed of a connection. */
interface Listener {
  readonly socket: ClientSocket;
  seatIn(room: RoomState): Seat | null;
}

/** The last of each message that a listener was sent, or what it was made from. */
interface Told {
  room?: string;
  seats?: string;
  clock?: TableClock;
  lineId: number;
  boards?: { readonly round: RoomRound; readonly seat: Seat | null };
  boardsAt: number;
  roundEnd: Ending | null;
  matchEnd: Ending | null;
}

/** A room's plain connections. Each is sent whatever differs from what it was last sent, so nothing queues up for it. */
export class PlainAudience {
  private readonly listeners = new Map<Listener, Told>();
  private readonly frames: PlainFrames;
  /** Someone may lack something. */
  private hasNews = false;
  private isTelling = false;

  constructor(
    room: RoomState,
    private readonly defer: (work: (now: number) => void) => void,
  ) {
    this.frames = new PlainFrames(room);
  }

  get isEmpty(): boolean {
    return this.listeners.size === 0;
  }

  remove(listener: Listener): void {
    this.listeners.delete(listener);
  }

  /** Sends the room as it is, and from then on its changes. */
  tellAfresh(listener: Listener, now: number): void {
    const { state, roundEnd, matchEnd } = this.frames;
    this.listeners.set(listener, {
      lineId: 0,
      boardsAt: this.listeners.get(listener)?.boardsAt ?? Number.NEGATIVE_INFINITY,
      // A result that the room no longer shows is no news to a newcomer.
      roundEnd: state.round?.result ? null : roundEnd,
      matchEnd: state.match?.result ? null : matchEnd,
    });
    this.catchUp(listener, now);
  }

  /** Players hear at once, of their own actions too: they cannot work out what those did. */
  committed(room: RoomState, entries: readonly Entry[], players: readonly (Listener | undefined)[], now: number): void {
    this.frames.advance(room, entries);
    this.hasNews = true;
    for (const player of players) this.catchUp(player, now);
  }

  /** The rest hear once a tick. */
  tick(players: readonly (Listener | undefined)[], now: number): void {
    for (const player of players) this.catchUp(player, now);
    if (this.isTelling || !(this.hasNews || liveRound(this.frames.state))) return;
    this.hasNews = false;
    this.tellAll(this.listeners.keys(), now);
  }

  catchUp(listener: Listener | undefined, now: number): void {
    const told = listener && this.listeners.get(listener);
    if (!told) return;
    const { frames } = this;
    const { socket } = listener;
    const { state } = frames;
    const seat = listener.seatIn(state);
    const room = frames.room();
    const seats = frames.seats(seat);
    const lineId = state.log.at(-1)?.id ?? 0;
    if (told.room !== room) socket.send(room);
    if (told.seats !== seats) socket.send(seats);
    if (told.clock !== state.clock) socket.send(frames.clock(now));
    if (told.lineId !== lineId) socket.send(frames.log(told.lineId));
    Object.assign(told, { room, seats, clock: state.clock, lineId });

    // A result waits for the boards that it ended with.
    if (!this.tellBoards(socket, told, seat, now)) {
      this.hasNews = true;
      return;
    }
    for (const end of ["roundEnd", "matchEnd"] as const) {
      const ending = frames[end];
      if (ending && ending !== told[end]) socket.send(ending.frame);
      told[end] = ending;
    }
  }

  /** False if they have changed, and it is too soon to say so. */
  private tellBoards(socket: ClientSocket, told: Told, seat: Seat | null, now: number): boolean {
    const { round } = this.frames.state;
    if (!round) return true;
    const quietMs = now - told.boardsAt;
    const last = told.boards;
    const isSame = last?.round.play === round.play && last.round.result === round.result && last.seat === seat;
    if (isSame && (round.result || quietMs < RELAY_LIMITS.boardsPulseMs)) return true;
    if (quietMs < RELAY_LIMITS.boardsEveryMs) return false;
    socket.send(this.frames.boards(round, seat, now));
    told.boards = { round, seat };
    told.boardsAt = now;
    return true;
  }

  /** A few at a time, with play in between. */
  private tellAll(untold: Iterator<Listener>, now: number): void {
    this.isTelling = false;
    for (let count = 0; count < RELAY_LIMITS.spectatorsAtOnce; count++) {
      const next = untold.next();
      if (next.done) return;
      this.catchUp(next.value, now);
    }
    this.isTelling = true;
    this.defer((later) => this.tellAll(untold, later));
  }
}
