import { ATTEMPT_ALLOWANCE, type Attempt, type AttemptResult } from "@shadowdrop/protocol";
import type { Replay } from "@shadowdrop/replay";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { LocalGame } from "../local/local-game";
import { modeOf, runSetup } from "./modes";
import { keepTrying, type Posted } from "./post";

/** How long a game with no countdown waits for its attempt. */
const LEAST_WAIT_MS = 1000;

export type UnrankedCause = "paused" | "resumed" | "offline" | "late" | "unsent" | "refused";

/** Where a run stands with the server, from its countdown to its rank. */
export type Ranking =
  | { readonly state: "asking" | "ranked" | "sending" | "retrying" }
  | { readonly state: "unranked"; readonly cause: UnrankedCause; readonly problem?: string }
  | { readonly state: "entered"; readonly result: AttemptResult; readonly day?: string };

/** The two requests of a ranked run. */
export interface RankingServer {
  ask(): Promise<Posted<Attempt>>;
  send(attempt: Attempt, replay: Replay): Promise<Posted<AttemptResult>>;
}

/**
 * Starts a new game's countdown, if it has one, and asks for an attempt meanwhile. The game lies face down until the
 * answer deals it. If none comes in time, it is played as it was made, and unranked.
 */
export function startRanked(game: LocalGame, countdownMs: number, server: RankingServer): StoreApi<Ranking> {
  const ranking = createStore<Ranking>(() => ({ state: "asking" }));
  const enter = (next: Ranking): void => ranking.setState(next, true);
  const unrank = (cause: UnrankedCause, problem?: string): void => {
    if (ranking.getState().state !== "unranked") enter({ state: "unranked", cause, problem });
  };

  async function send(attempt: Attempt, untilMs: number): Promise<void> {
    enter({ state: "sending" });
    const replay = game.replay(new Date());
    const retrying = (): void => enter({ state: "retrying" });
    const posted = await keepTrying(() => server.send(attempt, replay), untilMs, retrying);
    if ("answer" in posted) enter({ state: "entered", result: posted.answer, day: attempt.day });
    else unrank(posted.isFinal ? "refused" : "unsent", posted.problem);
  }

  function hear(posted: Posted<Attempt>): void {
    if (!("answer" in posted)) {
      if (game.deal(performance.now())) unrank(posted.isReached ? "refused" : "offline", posted.problem);
      return;
    }
    const attempt = posted.answer;
    const grantedAt = performance.now();
    const isDealt = game.deal(grantedAt, runSetup(attempt.day ? "daily" : modeOf(game), attempt.seed));
    if (!isDealt || ranking.getState().state !== "asking") return;
    enter({ state: "ranked" });
    game.phase.subscribe((phase) => {
      if (phase === "over" && game.reachedGoal && ranking.getState().state === "ranked")
        void send(attempt, grantedAt + game.board.timeMs + ATTEMPT_ALLOWANCE.lateMs);
    });
  }

  game.isFaceDown = true;
  game.resume(performance.now() + countdownMs);
  game.phase.subscribe((phase) => phase === "paused" && unrank("paused"));
  setTimeout(() => game.deal(performance.now()) && unrank("late"), Math.max(countdownMs, LEAST_WAIT_MS));
  void server.ask().then(hear);
  return ranking;
}
