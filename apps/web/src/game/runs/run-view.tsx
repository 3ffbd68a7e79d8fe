import { isRunFinished } from "@shadowdrop/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { useStore } from "../../ui/use-store";
import { t } from "../../ui/words";
import { GameView } from "../local/game-view";
import type { LocalGame } from "../local/local-game";
import type { Exit } from "../local/use-discard";
import { usePhase } from "../local/use-phase";
import { recordBest, syncProgress, useProgress } from "../progress/progress";
import { useUrls } from "../site/site";
import { playCue } from "../sound/sound";
import { boardUrl } from "../times/addresses";
import { useOwnReplay } from "../viewer/use-own-replay";
import { ChallengeButton } from "./challenge-button";
import { isBeatingBest, MODES, markOf, modeOf, printMark } from "./modes";
import type { Ranking } from "./ranking";
import { RunStatus } from "./run-status";
import { Shadow } from "./shadow";
import type { Run } from "./use-runs";
import { raceSentence, rankingSentence } from "./wording";

const NO_RANKING = createStore<Ranking | null>(() => null);

/** Puts the shadow behind a game with the same pieces. Once play has begun, a game keeps the shadow that it has. */
function useRace(game: LocalGame | null, offered: Shadow | null): Shadow | null {
  const [raced, setRaced] = useState<Shadow | null>(null);
  useLayoutEffect(() => {
    const isOpen = game && game.phase.getState() !== "over" && (!game.shadow || !game.elapsedMs(performance.now()));
    if (isOpen) game.shadow = offered?.seed === game.setup.seed ? offered : null;
    setRaced(game?.shadow instanceof Shadow ? game.shadow : null);
  });
  return raced;
}

/** Records a game's mark as it ends. Returns whether that set a personal best. */
function useRecord(game: LocalGame | null): boolean {
  const urls = useUrls();
  const phase = usePhase(game);
  const [holder, setHolder] = useState<LocalGame | null>(null);
  useLayoutEffect(() => {
    if (!game || phase !== "over") return;
    if (game.reachedGoal) playCue("win");
    const mark = markOf(game);
    if (!mark || !recordBest(MODES[modeOf(game)].best, mark)) return;
    void syncProgress(urls);
    setHolder(game);
  }, [game, phase]);
  return game !== null && holder === game;
}

function RankLine({ game, ranking }: { readonly game: LocalGame; readonly ranking: Ranking }): VNode {
  const urls = useUrls();
  const mode = modeOf(game);
  const sentence = rankingSentence(ranking, mode);
  const isListed = ranking.state === "entered" && (mode === "dig" || mode === "sprint");
  return (
    <p class={ranking.state === "unranked" ? "unranked" : undefined} aria-live="polite">
      {isListed ? <a href={boardUrl(urls, mode, "week")}>{sentence}</a> : sentence}
    </p>
  );
}

interface RunViewProps {
  readonly run: Run | null;
  readonly shadow?: Shadow | null;
  /** Whether leaving the page would lose the game. */
  readonly isUnsaved?: boolean;
  /** Whether the server has the replay, by some way other than its ranking. */
  readonly isSent?: boolean;
  readonly onRestart: () => void;
  readonly exit: Exit;
  /** More to say of a run that reached its finish. */
  readonly note?: ComponentChildren;
  /** The card to show when there is no run. */
  readonly children?: ComponentChildren;
}

/** A solo game with its shadow, personal best, rank and challenge link. Fills a parent that has a height. */
export function RunView({ run, shadow: offered = null, isSent, note, children, ...view }: RunViewProps): VNode {
  const game = run?.game ?? null;
  const { bests } = useProgress();
  const ranking = useStore<Ranking | null, Ranking | null>(run?.ranking ?? NO_RANKING, (state) => state);
  const isRecord = useRecord(game);
  const shadow = useRace(game, offered);
  const [viewer, watch] = useOwnReplay();
  if (viewer) return viewer;
  if (!game) {
    return (
      <GameView game={null} title={t("Solo")} outcome="" again="" {...view}>
        {children}
      </GameView>
    );
  }

  const mode = modeOf(game);
  const best = bests[MODES[mode].best];
  const mark = isRunFinished(mode, game.board) ? markOf(game) : null;
  // Leaving asks about a record only for the sake of its replay.
  const isKept = isSent || (ranking?.state === "entered" && ranking.result.run !== null);
  const detail = (
    <div class="run-result">
      {mark !== null && shadow && <p>{raceSentence(mode, mark, shadow.rival)}</p>}
      {mark !== null && ranking && <RankLine game={game} ranking={ranking} />}
      {mark !== null && note}
      {best !== undefined && (
        <p class={isRecord ? "record" : "muted"}>
          {isRecord
            ? t("New personal best: {mark}", { mark: printMark(mode, best) })
            : t("Personal best: {mark}", { mark: printMark(mode, best) })}
        </p>
      )}
    </div>
  );
  return (
    <GameView
      {...view}
      game={game}
      title={MODES[mode].name()}
      status={<RunStatus game={game} ranking={ranking} shadow={shadow} />}
      shadowLabel={shadow ? t("Shadow of {name}", { name: shadow.rival.name }) : undefined}
      isRecord={() => (isRecord && !isKept) || isBeatingBest(bests, game)}
      outcome={
        game.reachedGoal ? t("Finished in {time}", { time: printMark(mode, game.board.timeMs) }) : t("Game over")
      }
      detail={detail}
      share={mark !== null && <ChallengeButton game={game} />}
      again={t("Play again")}
      onWatch={watch}
    />
  );
}
