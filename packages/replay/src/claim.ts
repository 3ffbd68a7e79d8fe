import { type Result, type Round, resultOf, SEATS } from "@shadowdrop/engine";
import { describePlayer } from "./error";
import type { Replay } from "./replay";

function describeResult({ players }: Replay, { winner, reason }: Result): string {
  const outcome = winner === null ? "a draw" : `a win for ${describePlayer(winner, players[winner]?.name ?? "")}`;
  return `${outcome} by ${reason}`;
}

function objection(replay: Replay, claim: Result, round: Round): string | null {
  if (replay.players.length === 1) return "a game of one player has no result";
  const proved = resultOf(round);
  if (proved) {
    const matches = proved.winner === claim.winner && proved.reason === claim.reason;
    return matches ? null : `the actions show ${describeResult(replay, proved)}`;
  }
  if (claim.reason === "topOut") return "the actions do not decide the round";
  if (claim.reason === "timeLimit") return claim.winner === null ? null : "the time limit makes a draw";
  if (claim.reason === "resign" && claim.winner === null) return "a resignation has a winner";
  const fallen = SEATS.find((seat) => seat !== claim.winner && round.boards[seat].toppedOutAt !== null);
  if (fallen === undefined) return null;
  return `${describePlayer(fallen, replay.players[fallen]?.name ?? "")} had topped out, and so could not ${claim.reason}`;
}

/** Why the result that a replay claims cannot be that of `round`, or null if it can. */
export function claimFault(replay: Replay, round: Round): string | null {
  if (!replay.result) return null;
  const reason = objection(replay, replay.result, round);
  return reason && `the replay claims ${describeResult(replay, replay.result)}, but ${reason}`;
}
