import type { Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ImportButton } from "../../game/fumen/fumen-buttons";
import { Card } from "../../game/local/card";
import { fetchAhead } from "../../game/local/fetch-ahead";
import { GameView, usePhase } from "../../game/local/game-view";
import { type LocalGame, randomSeed } from "../../game/local/local-game";
import { Practice } from "../../game/local/practice";
import { recordBest, syncProgress, useProgress } from "../../game/progress/progress";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { playCue } from "../../game/sound/sound";
import { printDuration } from "../../game/summary/figures";
import { useOwnReplay } from "../../game/viewer/use-own-replay";
import { type Bests, isBeatingBest, MODE_IDS, MODES, type ModeId } from "./modes";
import { keepSaved, loadGame, loadGames, type Saving, soloGame } from "./saved-game";

interface MenuProps {
  readonly bests: Bests;
  readonly onChoose: (mode: ModeId) => void;
  /** Games that other tabs left unfinished. */
  readonly unfinished: readonly LocalGame[];
  readonly onContinue: (game: LocalGame) => void;
  readonly onPractise: (start: Start) => void;
}

function Menu({ bests, onChoose, unfinished, onContinue, onPractise }: MenuProps): VNode {
  return (
    <Card title="Play solo">
      <div class="choices">
        {MODE_IDS.map((id, index) => {
          const best = bests[id];
          return (
            <button
              key={id}
              type="button"
              class={index ? "button choice" : "button choice primary"}
              onClick={() => onChoose(id)}
            >
              {MODES[id].name}
              <span>{best !== undefined && `Best ${MODES[id].print(best)}`}</span>
              <small>{MODES[id].pitch}</small>
            </button>
          );
        })}
        {unfinished.map((game, index) => (
          <button key={index} type="button" class="button choice" onClick={() => onContinue(game)}>
            Continue
            <span>{printDuration(game.elapsedMs(0))}</span>
            <small>
              {MODES[game.setup.mode as ModeId].name} from another tab, at {game.board.score.toLocaleString("en")}{" "}
              points
            </small>
          </button>
        ))}
      </div>
      <ImportButton onStart={onPractise} />
    </Card>
  );
}

function outcomeOf(game: LocalGame): string {
  return game.reachedGoal ? `Finished in ${MODES.sprint.print(game.board.timeMs)}` : "Game over";
}

function Solo({ onPractise }: Pick<MenuProps, "onPractise">): VNode {
  const [game, setGame] = useState<LocalGame | null>(null);
  const urls = useUrls();
  const { bests } = useProgress();
  const [recordHolder, setRecordHolder] = useState<LocalGame | null>(null);
  const [unfinished, setUnfinished] = useState<LocalGame[]>([]);
  const [viewer, watch] = useOwnReplay();
  const saving = useRef<Saving | null>(null);
  const phase = usePhase(game);
  useLayoutEffect(() => {
    fetchAhead();
    setGame(loadGame());
  }, []);
  useLayoutEffect(() => {
    saving.current = game && keepSaved(game);
    return saving.current?.stop;
  }, [game]);
  useLayoutEffect(() => {
    if (!game || phase !== "over") return;
    if (game.reachedGoal) playCue("win");
    const id = game.setup.mode as ModeId;
    const mark = MODES[id].markOf(game);
    if (!mark || !recordBest(id, mark)) return;
    void syncProgress(urls);
    setRecordHolder(game);
  }, [game, phase]);

  const mode = (game?.setup.mode ?? "marathon") as ModeId;
  const best = bests[mode];
  const begin = (id: ModeId): void => {
    saving.current?.forget();
    const next = soloGame(id, randomSeed());
    next.resume(performance.now());
    setGame(next);
  };
  const leave = (): void => {
    saving.current?.forget();
    setUnfinished(loadGames());
    setGame(null);
  };
  const isRecord = (): boolean => game !== null && (recordHolder === game || isBeatingBest(bests, game));
  const standing = best !== undefined && (
    <p class={recordHolder === game ? "record" : "muted"}>
      {recordHolder === game ? "New personal best" : "Personal best"}: {MODES[mode].print(best)}
    </p>
  );
  if (viewer) return viewer;
  return (
    <GameView
      game={game}
      title={game ? MODES[mode].name : "Solo"}
      onRestart={() => begin(mode)}
      exit={{ verb: "Change mode", run: leave }}
      isRecord={isRecord}
      outcome={game ? outcomeOf(game) : ""}
      detail={standing}
      again="Play again"
      onWatch={watch}
    >
      <Menu bests={bests} onChoose={begin} unfinished={unfinished} onContinue={setGame} onPractise={onPractise} />
    </GameView>
  );
}

export function SoloPage(): VNode {
  const [start, setStart] = useState<Start | null>(null);
  return (
    <GameFrame fill>
      {start ? <Practice start={start} onClose={() => setStart(null)} /> : <Solo onPractise={setStart} />}
    </GameFrame>
  );
}
