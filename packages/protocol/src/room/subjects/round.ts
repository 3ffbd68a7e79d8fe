import {
  createRound,
  handicapStart,
  otherSeat,
  type Pair,
  type Result,
  ROUND_LIMIT_MS,
  resultOf,
  SEATS,
  type Start,
} from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import type { LoggedEvent, RoomEvent } from "../entry";
import { isRoundOverdue } from "../overdue";
import { liveRound, outgoingSeat, playerAt } from "../queries";
import type { Deciders } from "../request";
import type { Guest, Lateness, Member, RoomRound, RoomState } from "../state";
import { asPlayer } from "./seats";

/** The relay's source of chance. */
export interface Dice {
  seed(): number;
  id(): string;
}

const ON_TIME: Lateness = { late: false, spentMs: 0 };

/** Players who fall silent together reach their limits up to a tick apart, and that is a draw. */
const JOINT_FORFEIT_MS = 2000;

function withRound(room: RoomState, change: Partial<RoomRound>): RoomState {
  return room.round ? { ...room, round: { ...room.round, ...change } } : room;
}

export function reduceRound(room: RoomState, event: LoggedEvent): RoomState {
  switch (event.type) {
    case "roundStarted": {
      const { id, seed, players } = event;
      const { handicap, rated } = room.settings;
      const starts: Pair<Start> = [handicapStart(seed, handicap[0]), handicapStart(seed, handicap[1])];
      const number = room.roundsStarted + 1;
      const round: RoomRound = {
        id,
        number,
        players,
        seed,
        starts,
        startsAt: event.at + LIMITS.countdownMs,
        play: createRound({ seed, rules: room.settings, starts }),
        lateness: [ON_TIME, ON_TIME],
        result: null,
        replayStored: false,
        rated,
      };
      return { ...room, roundsStarted: number, round };
    }
    case "latenessCounted":
      return withRound(room, { lateness: event.lateness });
    case "roundEnded":
      return withRound(room, { result: event.result });
    case "replayStored":
      return withRound(room, { replayStored: true });
    case "roundCancelled":
    case "seated":
      return { ...room, round: null };
    default:
      return room;
  }
}

export const roundDeciders: Deciders<"resign"> = {
  resign: (asking, request) =>
    asPlayer(asking, (seat) => {
      const round = liveRound(asking.room);
      const playing = round?.number === request.round && asking.now >= round.startsAt;
      if (!playing || round.play.boards[seat].toppedOutAt !== null) return "notPlaying";
      return [{ type: "roundEnded", result: { winner: otherSeat(seat), reason: "resign" } }];
    }),
};

function forfeitOf({ lateness, play }: RoomRound): Result | null {
  const [first, second] = SEATS.map(
    (seat) => lateness[seat].spentMs >= LIMITS.latenessMs && play.boards[seat].toppedOutAt === null,
  );
  if (first === second) return first ? { winner: null, reason: "forfeit" } : null;
  const winner = first ? 1 : 0;
  const { late, spentMs } = lateness[winner];
  return late && spentMs >= LIMITS.latenessMs - JOINT_FORFEIT_MS ? null : { winner, reason: "forfeit" };
}

function areBothReady({ seats }: RoomState): boolean {
  return seats.every((occupant) => occupant?.ready);
}

export function isRoundDue(room: RoomState): boolean {
  return !liveRound(room) && areBothReady(room) && outgoingSeat(room) === null;
}

export function dueForRoundEnd(room: RoomState, now: number): RoomEvent | null {
  const round = liveRound(room);
  if (!round) return null;
  if (now < round.startsAt) return areBothReady(room) || isRoundOverdue(room, now) ? null : { type: "roundCancelled" };
  const outOfTime = now > round.startsAt + ROUND_LIMIT_MS + LIMITS.silenceMs;
  const result = resultOf(round.play) ?? forfeitOf(round) ?? (outOfTime ? { winner: null, reason: "timeLimit" } : null);
  return result && { type: "roundEnded", result };
}

export function dueForRoundStart(room: RoomState, dice: Dice): RoomEvent | null {
  if (!isRoundDue(room)) return null;
  const guest = ({ id, name }: Member): Guest => ({ id, name });
  const players: Pair<Guest> = [guest(playerAt(room, 0) as Member), guest(playerAt(room, 1) as Member)];
  return { type: "roundStarted", id: dice.id(), seed: dice.seed(), players };
}
