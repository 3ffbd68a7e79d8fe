import {
  acceptBatch,
  arrival,
  type Batch,
  type Controller,
  contestedMatch,
  type Dice,
  decide,
  dueEvent,
  type Guest,
  isTableOver,
  LIMITS,
  liveRound,
  memberOf,
  type Receipt,
  type Refusal,
  type Request,
  type RoomEvent,
  type RoomState,
  refusal,
  reseating,
  seatOf,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { Audience } from "./audience";
import type { Connection } from "./connection";
import { Handover } from "./handover";
import type { RoomLedger } from "./kind";
import { isPunctualUntil, LatenessMeter } from "./lateness";
import { distinctName } from "./names";
import { Outages } from "./outages";
import { claimOf, listsAnyoneAsPresent, rollCall, unclaimedSeat } from "./presence";
import type { Recorder } from "./recorder";
import { randomId, type Services } from "./services";

/** Whether someone in the room stands to lose a place or a role by time passing. A round's end starts all that afresh. */
function hasDeadlines(room: RoomState, now: number): boolean {
  const isInPlay = now >= (liveRound(room)?.startsAt ?? Number.POSITIVE_INFINITY);
  // A table's players lose by staying away even if nobody is there to wait for them.
  if (room.table) return !isInPlay && !isTableOver(room.table);
  const isAtStake =
    room.queue.length > 0 || contestedMatch(room) !== null || memberOf(room, room.host)?.absentSince !== null;
  return !isInPlay && isAtStake && listsAnyoneAsPresent(room);
}

/** Decides what goes into a room's log, by the shared reducers. It sends nothing and commits nothing. */
export class Referee {
  private readonly dice: Dice;
  private readonly handover: Handover;
  private meter: LatenessMeter | null = null;
  readonly outages: Outages;
  private rollCallDue = true;

  constructor(
    private readonly ledger: RoomLedger,
    private readonly audience: Audience,
    private readonly recorder: Recorder,
    services: Services,
  ) {
    this.dice = { seed: () => services.roundSeed?.() ?? services.random(), id: () => randomId(services) };
    this.handover = new Handover(audience);
    const now = services.now();
    const { position, table, createdAt } = ledger.committed;
    // A table's grace runs from its creation, which a crash may have followed at once.
    this.outages = new Outages(now, position === 0 && !(table && now - createdAt > RELAY_LIMITS.excuseMs));
  }

  /** Logs events, and then all that follows from them. A `receipt` rides on the first, so the two are stored together. */
  log(events: readonly RoomEvent[], now: number, receipt?: Receipt): void {
    const { ledger, dice } = this;
    for (const [index, event] of events.entries())
      ledger.append({ ...event, at: now, ...(receipt && index === 0 && { receipt }) });
    const moment = { now, dice, excused: this.outages.isExcused(now) };
    for (;;) {
      const event = dueEvent(ledger.head, moment) ?? unclaimedSeat(ledger.head, this.audience);
      const due = event ? [event] : reseating(ledger.head);
      if (due.length === 0) return;
      this.rollCallDue ||= !event;
      for (const each of due) ledger.append({ ...each, at: now });
    }
  }

  admit(connection: Connection, now: number): void {
    if (connection.visitor.hello.watchOnly) return;
    const { head } = this.ledger;
    const arrived = connection.isPerson ? this.arrivalOf(connection.guest, LIMITS.listedOnArrival) : [];
    // Someone who is listed now may have been counted in the crowd through another tab.
    this.rollCallDue ||= arrived === null || head.crowd > 0;
    this.log([...(arrived ?? []), ...claimOf(head, this.audience, connection, now)], now);
  }

  /** The guest may have lost their last connection, or never have had one. */
  checkOn({ id }: Guest, now: number): void {
    const member = memberOf(this.ledger.head, id);
    this.rollCallDue ||= member === null;
    if (member?.absentSince !== null || member.botLevel !== null) return;
    if (this.audience.find((connection) => connection.isPerson && connection.guest.id === id)) return;
    this.log([{ type: "departed", member: id, forGood: false }], now);
  }

  request(
    guest: Guest,
    controller: Controller | null,
    request: Request | null,
    now: number,
    receipt?: Receipt,
  ): Refusal | null {
    if (this.ledger.head.removed.includes(guest.id)) return refusal("removed");
    const arrived = this.arrivalOf(guest, LIMITS.members);
    if (!arrived) return refusal("roomFull");
    this.rollCallDue ||= arrived.length > 0;
    // What is already due comes first: a clock that has run out cannot be paused.
    this.log(arrived, now);
    const decision = request
      ? decide({ room: this.ledger.head, member: guest.id, controller, now }, this.distinct(guest.id, request))
      : [];
    if (typeof decision === "string") return refusal(decision);
    this.log(decision, now, receipt);
    return null;
  }

  batch(connection: Connection, batch: Batch, now: number): Refusal | null {
    const { head } = this.ledger;
    // Actions that crossed their round's end are no fault, even if the seat has changed hands since.
    if (batch.round > 0 && batch.round <= head.roundsStarted && batch.round !== liveRound(head)?.number) return null;
    const seat = connection.seatIn(head);
    if (seat === null) return refusal(seatOf(head, connection.guest.id) === null ? "notSeated" : "notInControl");
    const accepted = acceptBatch(head, seat, batch, now);
    if (!accepted) return null;
    const epoch = head.seats[seat]?.epoch;
    // Nor are those that were on their way while control went to another page and came back.
    if ("code" in accepted) return accepted.code === "detached" && connection.epoch !== epoch ? null : accepted;
    connection.epoch = epoch;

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

  tick(now: number): void {
    const excused = this.outages.isExcused(now);

    const { head } = this.ledger;
    const events = this.rollCallDue ? rollCall(head, this.audience, !excused) : [];
    this.rollCallDue &&= excused;
    events.push(...this.handover.due(head, now, excused));
    const lostMs = this.outages.takeLostMs();
    if (lostMs > 0 && hasDeadlines(head, now))
      events.push({ type: "resumed", lostMs: Number.isFinite(lostMs) ? lostMs : null });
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
    if (this.rollCallDue || this.handover.isWaiting || (round && !isPunctualUntil(round, time))) return false;
    return dueEvent(head, { now: time, dice: this.dice, excused: false }) === null;
  }

  private arrivalOf(guest: Guest, most: number): RoomEvent[] | null {
    const { head } = this.ledger;
    // A tournament has told its entrants apart already.
    if (head.table && seatOf(head, guest.id) !== null) return arrival(head, guest, most);
    const told = (event: RoomEvent): RoomEvent =>
      event.type === "arrived" ? { ...event, guest: { id: guest.id, name: distinctName(head, event.guest) } } : event;
    return arrival(head, guest, most)?.map(told) ?? null;
  }

  private distinct(id: string, request: Request): Request {
    return request.type === "rename"
      ? { ...request, name: distinctName(this.ledger.head, { id, name: request.name }) }
      : request;
  }
}
