import type { Attempt, ChallengeBoardId } from "@shadowdrop/protocol";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createStore, type StoreApi } from "zustand/vanilla";
import { fetchAhead } from "../local/fetch-ahead";
import type { LocalGame } from "../local/local-game";
import { useUrls } from "../site/site";
import { type Posted, post } from "./post";
import { type Ranking, type RankingServer, startRanked } from "./ranking";
import { keepSaved, loadGame, type Saving, type SavingPage } from "./saved-game";

/** Time to get from a pointer to the keys, or for a slow network to answer. */
const COUNTDOWN_MS = 3000;

export interface Run {
  readonly game: LocalGame;
  /** Null for a game that no table would take. */
  readonly ranking: StoreApi<Ranking> | null;
}

export interface Runs {
  readonly run: Run | null;
  /** Starts a new game with no countdown. */
  begin(game: LocalGame): void;
  /** Starts a new game, after a countdown unless it is a restart. With a board it is ranked, on the server's seed. */
  countDown(game: LocalGame, board?: ChallengeBoardId): void;
  /** Takes up a saved game, paused. */
  resume(game: LocalGame): void;
  /** Throws the game away. */
  leave(): void;
}

interface RunsOptions {
  /** Where games are saved. Without it, none is. */
  readonly page?: SavingPage;
  readonly onAttempt?: (attempt: Attempt) => void;
  /** A run has been entered, even one that is no longer on the screen. */
  readonly onEntered?: () => void;
}

function resumed(game: LocalGame): Run {
  const ranking = createStore<Ranking>(() => ({ state: "unranked", cause: "resumed" }));
  return { game, ranking: game.setup.goal ? ranking : null };
}

/** A page's solo games, one after another. It opens with the saved one. */
export function useRuns({ page, onAttempt, onEntered }: RunsOptions = {}): Runs {
  const { api } = useUrls();
  const [run, setRun] = useState<Run | null>(null);
  const saving = useRef<Saving | undefined>(undefined);
  useLayoutEffect(() => {
    fetchAhead();
    const saved = page && loadGame(page);
    if (saved) setRun(resumed(saved));
  }, []);
  useLayoutEffect(() => {
    saving.current = page && run ? keepSaved(page, run.game) : undefined;
    return saving.current?.stop;
  }, [run]);

  const replace = (next: Run | null): void => {
    saving.current?.forget();
    setRun(next);
  };
  const serverOf = (board: ChallengeBoardId): RankingServer => ({
    async ask(): Promise<Posted<Attempt>> {
      const posted = await post<Attempt>(api(`challenges/${board}/attempts`));
      if ("answer" in posted) onAttempt?.(posted.answer);
      return posted;
    },
    send: ({ id }, replay) => post(api(`attempts/${id}`), replay),
  });
  return {
    run,
    begin(game) {
      game.resume(performance.now());
      replace({ game, ranking: null });
    },
    countDown(game, board) {
      const countdownMs = run ? 0 : COUNTDOWN_MS;
      const ranking = board ? startRanked(game, countdownMs, serverOf(board)) : null;
      if (!ranking) game.resume(performance.now() + countdownMs);
      ranking?.subscribe(({ state }) => state === "entered" && onEntered?.());
      replace({ game, ranking });
    },
    resume: (game) => replace(resumed(game)),
    leave: () => replace(null),
  };
}
