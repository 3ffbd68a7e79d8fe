import { isDeepStrictEqual } from "node:util";
import { endsAt, localTime, relayTime, remainingAt } from "@shadowdrop/clock";
import { rulesOf, SEATS } from "@shadowdrop/engine";
import {
  decodeEntries,
  freeSeatOf,
  isGone,
  LIMITS,
  memberOf,
  outgoingSeat,
  type RoomRound,
  type RoomState,
  readyDeadline,
  reduceRoom,
} from "@shadowdrop/protocol";
import { ROOM, readSnapshot } from "@shadowdrop/relay";
import { decodeReplay, verifyReplay } from "@shadowdrop/replay";
import type { History } from "./invariants/history";
import { type Page, pagesOn } from "./world/page";
import type { World } from "./world/world";

/** Time enough for the relay to have acted on something that fell due, and for everyone to have heard. */
const SLACK_MS = 1000;

/** A display that is wrong by less than this eases rather than jumps, and may still be doing so. */
const EASING_MS = 1000;

function sameRoom(a: RoomState | null | undefined, b: RoomState): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** How much less time a page shows than the relay has left. */
function aheadMs({ view, device }: Page, { machine }: World, { clock }: RoomState): number {
  return remainingAt(clock.countdown, relayTime(machine.now())) - remainingAt(view.clock, localTime(device.now()));
}

/** A display never goes back up, so one that counted time which the relay missed may stand still for as long. */
export async function letClocksWait(world: World, pages: readonly Page[], history: History): Promise<void> {
  const isNear = (page: Page): boolean => aheadMs(page, world, history.room) <= EASING_MS;
  if (!pages.every(isNear)) await world.scheduler.run(world.machine.missedMs, () => pages.every(isNear));
}

function auditCopies(world: World, { room }: History): void {
  const { code, position } = room;
  const stored = world.disk.load(code);
  let rebuilt = stored && readSnapshot(ROOM, stored.snapshot);
  for (const { first, bytes } of stored?.chunks ?? []) {
    for (const [index, entry] of decodeEntries(bytes).entries()) {
      if (rebuilt?.position === first + index - 1) rebuilt = reduceRoom(rebuilt, entry);
    }
  }
  if (!sameRoom(rebuilt, room)) world.violate("One log", "the snapshot and the log do not rebuild the room");
  if (!sameRoom(world.machine.relay.running.get(code)?.state, room)) world.violate("One room", "the relay differs");

  for (const device of world.devices.values()) {
    const { guest } = device;
    const pages = pagesOn(device).filter((page) => page.code === code);
    for (const page of pages) {
      const { view } = page;
      if (view.refusal?.code === "removed" && room.removed.includes(guest.id)) continue;
      if (view.connection !== "live") world.violate("One room", `${guest.name} is still ${view.connection}`);
      if (!sameRoom(view.room, room)) {
        world.violate("One room", `${guest.name} at ${view.room?.position} differs from the relay at ${position}`);
      }
      const errorMs = Math.abs(aheadMs(page, world, room));
      if (errorMs > (room.clock.countdown?.running ? EASING_MS : 0)) {
        world.violate("One anchor", `${guest.name}'s clock is out by ${errorMs} ms`);
      }
    }
    const isListed = memberOf(room, guest.id)?.absentSince === null;
    const isHere = pages.some(({ view }) => view.connection === "live");
    if (isListed !== isHere) world.violate("True roll call", `${guest.name} is ${isHere ? "here" : "gone"}`);
  }
}

function replayFault(world: World, history: History, room: RoomState): string | null {
  const round = room.round as RoomRound;
  const filed = world.disk.rounds.get(round.id);
  if (!filed) return "is not in the archive";
  const decoded = decodeReplay(filed.replay);
  if (!decoded.ok) return `does not decode: ${decoded.error.message}`;
  const { replay } = decoded;
  const verified = verifyReplay(replay);
  if (!verified.ok) return `does not verify: ${verified.error.message}`;
  if (![verified.result, filed.record.result].every((result) => isDeepStrictEqual(result, round.result))) {
    return "has another result";
  }
  const { overflow, arrival, attack, handicap } = room.settings;
  if (!isDeepStrictEqual(replay.rules, rulesOf(room.settings))) return "has other rules";
  if (!filed.record.rated !== !room.settings.rated) return "is not rated as its room was";
  for (const seat of SEATS) {
    const player = replay.players[seat];
    if (String(player?.actions) !== String(history.actions(round.number, seat))) return "has other actions";
    if ((player?.start?.rows?.length ?? 0) !== handicap[seat]) return "has another handicap";
    if (round.play.boards[seat].rowsReceived > 0) world.count(attack ? "bonusAttack" : "attack");
  }
  if (overflow === "trim") world.count("trimmedRound");
  if (arrival === "queued") world.count("queuedRound");
  if (handicap[0] + handicap[1] > 0) world.count("handicapRound");
  return null;
}

function auditArchive(world: World, history: History): void {
  const endings = history.events("roundEnded");
  if (endings.length >= 4) world.count("fourthRound");
  for (const { room } of endings) {
    const fault = replayFault(world, history, room);
    if (fault) world.violate("Archived once", `round ${room.round?.number} ${fault}`);
  }
  const { code, round, standings } = history.room;
  const recordsOf = <Kept extends { room: string }>(all: Map<string, { record: Kept }>): Kept[] =>
    [...all.values()].map(({ record }) => record).filter((record) => record.room === code);
  const rounds = recordsOf(world.disk.rounds);
  if (rounds.length !== endings.length) world.violate("Archived once", `${rounds.length} of ${endings.length} rounds`);
  if (round?.result && !round.replayStored) world.violate("Archived once", "the room was never told of its replay");

  const tally = new Map<string, number>();
  for (const [unit, records] of [
    ["rounds", rounds],
    ["matches", recordsOf(world.disk.matches)],
  ] as const) {
    for (const { players, result } of records) {
      for (const seat of result && result.winner !== null ? SEATS : []) {
        const key = `${players[seat].id} ${unit}${result?.winner === seat ? "Won" : "Lost"}`;
        tally.set(key, (tally.get(key) ?? 0) + 1);
      }
    }
  }
  const shown = standings.flatMap(({ id, name: _name, ...figures }) =>
    Object.entries(figures).flatMap(([figure, count]) => (count > 0 ? [[`${id} ${figure}`, count] as const] : [])),
  );
  if (!isDeepStrictEqual(tally, new Map(shown))) world.violate("True standings", "they differ from the archive");
}

function overdue(room: RoomState, before: number): string | null {
  if ((endsAt(room.clock.countdown) ?? before) < before) return "time was never called";
  const anyoneHere = room.members.some(({ id, absentSince }) => absentSince === null && !room.muted.includes(id));
  if (!room.table && anyoneHere && isGone(memberOf(room, room.host), before, LIMITS.hostAbsenceMs))
    return "the host's role is stuck";
  const next = memberOf(room, room.queue[0]);
  if (next?.absentSince !== null) return null;
  if (freeSeatOf(room) !== null) return "a seat is free and the queue waits";
  const waitingSince = Math.max(room.waitingSince, ...(room.wait?.since ?? []), room.wait?.queuedAt ?? 0);
  if (outgoingSeat(room) !== null && waitingSince + LIMITS.rotateAfterMs < before) return "the loser stays";
  return (readyDeadline(room) ?? before) < before ? "the queue waits for someone who is not ready" : null;
}

/** What must hold of a room once every fault has been over for a while and no round is in play. */
export function audit(world: World, code: string): void {
  const history = world.witness.historyOf(code);
  auditCopies(world, history);
  auditArchive(world, history);
  world.witness.moves.audit();
  const stuck = overdue(history.room, world.machine.now() - SLACK_MS);
  if (stuck) world.violate("Nothing stuck", stuck);
}
