import * as must from "@shadowdrop/checks";
import {
  type Action,
  actionTime,
  createBoard,
  ROUND_LIMIT_MS,
  type Rules,
  SEATS,
  type Seat,
  type Start,
} from "@shadowdrop/engine";
import { evaluationOf } from "./evaluation";
import { Follower, nextOf } from "./follower";
import { type PlayerReview, ReportCard } from "./report-card";

const CHART_STEP_MS = 500;
const MOST_CHART_STEPS = 240;

/** What a review needs of a replay. A `Replay` from `@shadowdrop/replay` is one. */
export interface ReviewedReplay {
  readonly seed: number;
  readonly rules?: Partial<Rules>;
  /** One or two, by seat. */
  readonly players: readonly { readonly start?: Start; readonly actions: readonly Action[] }[];
}

/** How a game stood at a round time. */
export interface Evaluation {
  readonly timeMs: number;
  /** With two players, from −1 (seat 0 has lost) to 1 (it has won). With one, from 0 (topped out) to 1 (empty). */
  readonly value: number;
}

/** A game as the strongest bot sees it. Plain JSON. */
export interface Review {
  /** The time of the last action. */
  readonly durationMs: number;
  /** From the start to the end, evenly spaced: at most 241. */
  readonly evaluations: readonly Evaluation[];
  /** By seat. */
  readonly players: readonly PlayerReview[];
}

function chartTimes(durationMs: number): number[] {
  const steps = Math.min(MOST_CHART_STEPS, Math.max(1, Math.ceil(durationMs / CHART_STEP_MS)));
  return Array.from({ length: steps + 1 }, (_, step) => Math.round((step * durationMs) / steps));
}

/**
 * Plays a replay again and judges every placement, at a few milliseconds each. After each, `onProgress` gets the share
 * that is done, up to 1; whatever it throws ends the review. Throws a RangeError on an illegal setup or action.
 */
export function reviewReplay({ seed, rules, players }: ReviewedReplay, onProgress?: (share: number) => void): Review {
  must.beList("players", players);
  must.be("onProgress", onProgress, (given) => !given || typeof given === "function", "a function");
  const followers = players.map(
    ({ start, actions }, seat) => new Follower(seat as Seat, createBoard({ seed, rules, start }), actions),
  );
  const [first, second] = followers;
  if (!first || followers.length > SEATS.length)
    throw new RangeError(`A replay has one or two players, not ${players.length}`);
  if (second) [first.opponent, second.opponent] = [second, first];

  const cards = players.map(({ actions }) => new ReportCard(actions));
  const actionCount = players.reduce((sum, { actions }) => sum + actions.length, 0);
  const lastMs = Math.max(...players.map(({ actions }) => actionTime(actions.at(-1) ?? 0)));
  const durationMs = Math.min(lastMs, ROUND_LIMIT_MS);
  const times = chartTimes(durationMs);
  const evaluations: Evaluation[] = [];
  const chartBefore = (untilMs: number): void => {
    for (
      let timeMs = times[evaluations.length];
      timeMs !== undefined && timeMs < untilMs;
      timeMs = times[evaluations.length]
    )
      evaluations.push({ timeMs, value: evaluationOf(first.board, second?.board) });
  };

  for (let follower = nextOf(followers); follower; follower = nextOf(followers)) {
    chartBefore(follower.nextMs);
    const lock = follower.step();
    if (!lock) continue;
    cards[follower.seat]?.add(lock, !second && follower.isFinished);
    onProgress?.((first.played + (second?.played ?? 0)) / actionCount);
  }
  chartBefore(Number.POSITIVE_INFINITY);
  return {
    durationMs,
    evaluations,
    players: followers.map(({ seat, board }) => (cards[seat] as ReportCard).review(board, durationMs)),
  };
}
