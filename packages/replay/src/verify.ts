import {
  type ActionFault,
  type Attack,
  type Board,
  createRound,
  playRound,
  type Result,
  resultOf,
  SEATS,
  type Seat,
} from "@shadowdrop/engine";
import { claimFault } from "./claim";
import { actionError, describeAction, type ReplayError } from "./error";
import type { Replay, ReplayPlayer } from "./replay";

/** What playing a legal replay to its end shows. Lists are by seat. */
export interface Verified {
  readonly ok: true;
  /** What the actions prove or, where they prove nothing, what the recorder says. */
  readonly result: Result | null;
  /** The time of the last action. */
  readonly durationMs: number;
  /** Each player's board as of their own last action. */
  readonly boards: readonly Board[];
  /** Each player's attacks, oldest first. */
  readonly sent: readonly (readonly Attack[])[];
}

/** Not `ok` if an action is illegal or the claimed result is false. */
export type Verification = Verified | { readonly ok: false; readonly error: ReplayError };

interface Cursor {
  readonly seat: Seat;
  readonly player: ReplayPlayer;
  readonly sent: Attack[];
  next: number;
}

function refusal({ seat, player, next }: Cursor, fault: ActionFault): Verification {
  const what = describeAction(player.actions[next] as number);
  return { ok: false, error: actionError({ seat, name: player.name, index: next }, what, fault) };
}

function isUnfinished({ player, next }: Cursor): boolean {
  return next < player.actions.length;
}

/** Plays a replay again from its seed, and checks its claim. Throws a RangeError on a setup that no file could hold. */
export function verifyReplay(replay: Replay): Verification {
  const { seed, rules, players } = replay;
  if (players.length < 1 || players.length > SEATS.length)
    throw new RangeError(`A replay has one or two players, not ${players.length}`);
  let round = createRound({ seed, rules, starts: [players[0]?.start, players[1]?.start] });
  const cursors = players.map((player, seat): Cursor => ({ seat: seat as Seat, player, sent: [], next: 0 }));

  // Each player runs on until a `receive` has to wait for the other, so the lists merge by dependency, in long runs.
  for (let advanced = true; advanced; ) {
    advanced = false;
    for (const cursor of cursors) {
      if (!isUnfinished(cursor)) continue;
      const progress = playRound(round, cursor.seat, cursor.player.actions, cursor.next);
      advanced ||= progress.next > cursor.next;
      round = progress.round;
      cursor.next = progress.next;
      for (const attack of progress.sent) cursor.sent.push(attack);
      if (progress.fault !== null && progress.fault !== "nothingToReceive") return refusal(cursor, progress.fault);
    }
  }

  // If both wait, the later one is probably only waiting for the earlier.
  const [stuck] = cursors
    .filter(isUnfinished)
    .sort((a, b) => (a.player.actions[a.next] as number) - (b.player.actions[b.next] as number));
  if (stuck) return refusal(stuck, "nothingToReceive");

  const message = claimFault(replay, round);
  if (message) return { ok: false, error: { code: "falseResult", message } };
  return {
    ok: true,
    result: players.length === 1 ? null : (resultOf(round) ?? replay.result ?? null),
    durationMs: Math.max(0, round.boards[0].timeMs, round.boards[1].timeMs),
    boards: round.boards.slice(0, players.length),
    sent: cursors.map(({ sent }) => sent),
  };
}
