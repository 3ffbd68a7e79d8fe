import {
  acceptBatch,
  arrival,
  type Batch,
  type Controller,
  type Dice,
  decide,
  dueEvent,
  type Guest,
  LIMITS,
  liveRound,
  memberOf,
  type Refusal,
  type Request,
  type RoomEvent,
  refusal,
  seatOf,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { Audience } from "./audience";
import type { Connection } from "./connection";
import type { RoomLedger } from "./kind";
import { isPunctualUntil, LatenessMeter } from "./lateness";
import { claimOf, rollCall, unclaimedSeat } from "./presence";
import type { Recorder } from "./recorder";
import { randomId, type Services } from "./services";

/** Decides what goes into a room's log, by the shared reducers. It sends nothing and commits nothing. */
export class Referee {
  private readonly dice: Dice;
  private meter: LatenessMeter | null = null;
  private tickedAt: number;
  /** A room that has just been loaded may have been down. */
  private excusedUntil: number;
  private rollCallDue = true;

  constructor(
    private readonly ledger: RoomLedger,
    private readonly audience: Audience,
    private readonly recorder: Recorder,
    services: Services,
  ) {
    this.dice = { seed: () => services.roundSeed?.() ?? services.random(), id: () => randomId(services) };
    this.tickedAt = services.now();
    this.excusedUntil = this.tickedAt + RELAY_LIMITS.excuseMs;
  }

  /** Logs events, and then all that follows from them. */
  log(events: readonly RoomEvent[], now: number): void {
    const { ledger, dice } = this;
    for (const event of events) ledger.append({ ...event, at: now });
    const moment = { now, dice, excused: this.isExcused(now) };
    for (;;) {
      const event = dueEvent(ledger.head, moment) ?? unclaimedSeat(ledger.head, this.audience);
      if (!event) return;
      ledger.append({ ...event, at: now });
    }
  }

  admit(connection: Connection, now: number): void {
    if (connection.visitor.hello.watchOnly) return;
    const { head } = this.ledger;
    const arrived = connection.isPerson ? arrival(head, connection.guest, LIMITS.listedOnArrival) : [];
    // Someone who is listed now may have been counted in the crowd through another tab.
    this.rollCallDue ||= arrived === null || head.crowd > 0;
    this.log([...(arrived ?? []), ...claimOf(head, this.audience, connection)], now);
  }

  /** The guest may have lost their last connection, or never have had one. */
  checkOn({ id }: Guest, now: number): void {
    const member = memberOf(this.ledger.head, id);
    this.rollCallDue ||= member === null;
    if (member?.absentSince !== null || member.botLevel !== null) return;
    if (this.audience.find((connection) => connection.isPerson && connection.guest.id === id)) return;
    this.log([{ type: "departed", member: id, forGood: false }], now);
  }

  request(guest: Guest, controller: Controller | null, request: Request | null, now: number): Refusal | null {
    if (this.ledger.head.removed.includes(guest.id)) return refusal("removed");
    const arrived = arrival(this.ledger.head, guest, LIMITS.members);
    if (!arrived) return refusal("roomFull");
    this.rollCallDue ||= arrived.length > 0;
    // What is already due comes first: a clock that has run out cannot be paused.
    this.log(arrived, now);
    const decision = request ? decide({ room: this.ledger.head, member: guest.id, controller, now }, request) : [];
    if (typeof decision === "string") return refusal(decision);
    this.log(decision, now);
    return null;
  }

  batch(connection: Connection, batch: Batch, now: number): Refusal | null {
    const { head } = this.ledger;
    // Actions that crossed their round's end are no fault, even if the seat has changed hands since.
    if (batch.round > 0 && batch.round <= head.roundsStarted && batch.round !== liveRound(head)?.number) return null;
    const seat = connection.seatIn(head);
    if (seat === null) return refusal(seatOf(head, connection.guest.id) === null ? "notSeated" : "notInControl");
    const accepted = acceptBatch(head, seat, batch, now);
    if (!accepted || "code" in accepted) return accepted;

    const { entry, room } = accepted;
    const { actionsAtOnce, actionsEachSecond, actionsInRound } = RELAY_LIMITS;
    const seconds = (now - (room.round?.startsAt ?? now)) / 1000;
    const allowed = Math.min(actionsInRound, actionsAtOnce + actionsEachSecond * seconds);
    if (this.recorder.actionCount(seat) + entry.actions.length > allowed) return refusal("tooManyActions");
    this.ledger.append(entry, room);
    // Only a top-out can make anything follow from a batch.
    if (room.round?.play.boards.some((board) => board.piece === null)) this.log([], now);
    return null;
  }

  /** At every tick, even of a room that is resting. */
  watchForOutage(now: number): void {
    const stalled = now - Math.min(this.tickedAt, this.ledger.committingSince ?? now) > RELAY_LIMITS.stallMs;
    if (stalled) this.excusedUntil = now + RELAY_LIMITS.excuseMs;
    this.tickedAt = now;
  }

  tick(now: number): void {
    const excused = this.isExcused(now);

    const { head } = this.ledger;
    const events = this.rollCallDue ? rollCall(head, this.audience, !excused) : [];
    this.rollCallDue &&= excused;
    const round = liveRound(head);
    if (round) {
      if (this.meter?.round !== round.number) this.meter = new LatenessMeter(round, now);
      const told = this.ledger.committed.round;
      if (told?.number === round.number) this.meter.noteAttacks(told, now);
      const lateness = this.meter.measure(round, now, excused);
      if (lateness) events.push({ type: "latenessCounted", lateness });
    }
    this.log(events, now);
  }

  /** Whether `tick` would do nothing up to that time if the room stayed as it is. What time brings due stays due, so one look ahead tells. */
  isCalmUntil(time: number): boolean {
    const { head } = this.ledger;
    const round = liveRound(head);
    if (this.rollCallDue || (round && !isPunctualUntil(round, time))) return false;
    return dueEvent(head, { now: time, dice: this.dice, excused: false }) === null;
  }

  /** A new room has had no outage. */
  excuseNobody(): void {
    this.excusedUntil = 0;
  }

  private isExcused(now: number): boolean {
    return now < this.excusedUntil || now - this.tickedAt > RELAY_LIMITS.stallMs;
  }
}
