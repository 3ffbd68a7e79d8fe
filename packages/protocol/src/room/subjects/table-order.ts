import * as must from "@shadowdrop/checks";
import { endsAt, MAX_COUNTDOWN_MS, relayTime, remainingAt } from "@shadowdrop/clock";
import { rulesOf, SEATS, type Seat } from "@shadowdrop/engine";
import type { RoomEvent } from "../entry";
import { liveRound, memberOf, playerAt } from "../queries";
import { createRoomState, type Occupant, type RoomSettings, type RoomState } from "../state";
import type { Table, TableOrder } from "../table";
import { isPaused, isTableOver } from "../table-deadlines";
import { changesPlay } from "./settings";
import { byTheRoom, THE_ROOM } from "./table-clock";

// A room follows its order with the events that a host would have caused, so that a released client follows it too.

function settingsOf({ rules, firstTo, clock, rated, players }: TableOrder): Partial<RoomSettings> {
  const hasBot = players.some(({ botLevel }) => botLevel !== null);
  return { ...rulesOf(rules), firstTo, timed: clock !== null, rated: rated && !hasBot };
}

/** A table at position 0, with its players seated and its people yet to come. `createdAt` is relay time in ms. */
export function createTableRoom(order: TableOrder, createdAt: number): RoomState {
  must.beFinite("order.graceMs", order.graceMs, 0);
  must.beWhole("order.revision", order.revision, 0);
  must.be(
    "order.players",
    order.players,
    (both) => both?.length === 2 && both.every((each) => typeof each?.id === "string"),
    "two players with ids",
  );
  const occupant = (seat: Seat): Occupant => {
    return { member: order.players[seat].id, ready: false, leaving: false, controller: null, epoch: 0, nudgedAt: null };
  };
  return {
    ...createRoomState(order.room, createdAt, { ...settingsOf(order), lengthMs: order.clock?.remainingMs }),
    // With null, a released client would take the first arrival for the host.
    host: THE_ROOM,
    members: order.players.map(({ id, name, botLevel }) => {
      return { id, name, absentSince: botLevel === null ? createdAt : null, botLevel };
    }),
    seats: [occupant(0), occupant(1)],
    table: { order, came: [false, false], rounds: [], result: null },
  };
}

/** A line in the chat that is nobody's. It is the only free text that a released client shows. */
export function announcement(text: string): RoomEvent {
  return { type: "said", member: THE_ROOM, text };
}

/** Equal for two orders that ask the same. */
function termsOf({ revision: _revision, clock, ...terms }: TableOrder): string {
  return JSON.stringify([terms, clock?.running, endsAt(clock) ?? clock?.remainingMs]);
}

/** The events that take in a table's order: none if it is old, or asks for nothing new. The rest then falls due. */
export function ordering(room: RoomState, order: TableOrder, now: number): RoomEvent[] {
  must.beFinite("now", now);
  must.be("room.table", room.table, Boolean, "a tournament's table");
  const { order: before, result } = room.table as Table;
  // The first is logged all the same, since only a log with entries is loaded again after a crash.
  const isKnown = room.position > 0 && termsOf(order) === termsOf(before);
  if (isKnown || order.revision < before.revision) return [];
  const events: RoomEvent[] = [{ type: "tableOrdered", order }];
  if (result) return events;
  if (order.isClosed)
    return before.isClosed ? events : [...events, announcement("The organiser has closed this table.")];
  if (before.isClosed) return [...events, { type: "resumed", lostMs: null }];
  if (!isPaused(before))
    return isPaused(order) ? [...events, announcement("The organiser has paused the clock.")] : events;
  if (isPaused(order) && order.clock?.remainingMs === before.clock?.remainingMs) return events;
  // A pause is made up for as an outage is, whenever the clock moves. Its anchor says when it last did.
  events.push({ type: "resumed", lostMs: now - (room.clock.countdown?.at ?? now) });
  return events;
}

/** The events that give a table's seats to the players in its order, once no round is in play. */
export function reseating(room: RoomState): RoomEvent[] {
  const { table } = room;
  if (!table || isTableOver(table) || liveRound(room)) return [];
  const { players } = table.order;
  return SEATS.flatMap((seat): RoomEvent[] => {
    const { id, name, botLevel } = players[seat];
    const former = (room.seats[seat] as Occupant).member;
    if (former === id) return [];
    const events: RoomEvent[] = [];
    const member = memberOf(room, id);
    if (!member) events.push({ type: "arrived", guest: { id, name }, botLevel });
    if (!member && botLevel === null) events.push({ type: "departed", member: id, forGood: false });
    events.push({ type: "seated", seat, member: id });
    // They have the same name.
    if (!players.some((player) => player.id === former)) events.push({ type: "forgotten", member: former });
    return events;
  });
}

export function hasOrderedPlayers({ seats }: RoomState, { players }: TableOrder): boolean {
  return SEATS.every((seat) => seats[seat]?.member === players[seat].id);
}

export function dueForTerms(room: RoomState, order: TableOrder): RoomEvent | null {
  const renamed = order.players.find(({ name }, seat) => playerAt(room, seat as Seat)?.name !== name);
  if (renamed) return { type: "renamed", member: renamed.id, name: renamed.name };
  const settings = { ...room.settings, ...settingsOf(order) };
  return changesPlay(room.settings, settings) ? { type: "configured", settings } : null;
}

/** The next step that makes the room's countdown the order's. Setting and starting share a stamp, so it ends exactly. */
export function dueForOrderedClock(room: RoomState, table: Table, now: number): RoomEvent | null {
  const { countdown, calledAt } = room.clock;
  const { clock } = table.order;
  // The tournament stops telling a table that is over, whose clock would go wrong at the next pause.
  if (!clock || isTableOver(table)) return countdown?.running ? byTheRoom({ type: "pause" }) : null;

  const leftMs = Math.max(0, Math.round(remainingAt(clock, relayTime(now))));
  const runs = clock.running && now >= clock.at && leftMs <= MAX_COUNTDOWN_MS;
  if (runs && countdown?.running && Math.abs(Number(endsAt(countdown)) - Number(endsAt(clock))) < 1) return null;
  if (leftMs === 0 && calledAt !== null) return null;
  const ms = Math.min(leftMs, MAX_COUNTDOWN_MS);
  if (countdown?.running !== false || countdown.remainingMs !== ms) return byTheRoom({ type: "set", ms });
  if (ms === 0) return { type: "timeCalled" };
  return runs ? byTheRoom({ type: "start" }) : null;
}
