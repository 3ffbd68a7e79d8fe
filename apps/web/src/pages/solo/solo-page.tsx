import type { Start } from "@shadowdrop/engine";
import { type RunMode, SOLO_BESTS, type SoloMode } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ImportButton } from "../../game/fumen/fumen-buttons";
import { Card } from "../../game/local/card";
import { type LocalGame, randomSeed } from "../../game/local/local-game";
import { Practice } from "../../game/local/practice";
import { useHeldProgress } from "../../game/progress/progress";
import { MODES, modeOf, printMark, soloGame } from "../../game/runs/modes";
import { RunView } from "../../game/runs/run-view";
import { loadGames } from "../../game/runs/saved-game";
import { useRuns } from "../../game/runs/use-runs";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { printDuration } from "../../game/summary/figures";
import { boardUrl, dailyUrl } from "../../game/times/addresses";
import { t } from "../../ui/words";

interface MenuProps {
  readonly onChoose: (mode: SoloMode) => void;
  /** Games that other tabs left unfinished. */
  readonly unfinished: readonly LocalGame[];
  readonly onContinue: (game: LocalGame) => void;
  readonly onPractise: (start: Start) => void;
}

function Menu({ onChoose, unfinished, onContinue, onPractise }: MenuProps): VNode {
  const urls = useUrls();
  const { bests } = useHeldProgress();
  return (
    <Card title={t("Play solo")}>
      <div class="choices">
        {(Object.keys(SOLO_BESTS) as SoloMode[]).map((id, index) => {
          const best = bests[id];
          return (
            <button
              key={id}
              type="button"
              class={index ? "button choice" : "button choice primary"}
              onClick={() => onChoose(id)}
            >
              {MODES[id].name()}
              <span>{best !== undefined && t("Best {mark}", { mark: printMark(id, best) })}</span>
              <small>{MODES[id].pitch()}</small>
            </button>
          );
        })}
        {unfinished.map((game, index) => (
          <button key={index} type="button" class="button choice" onClick={() => onContinue(game)}>
            {t("Continue")}
            <span>{printDuration(game.elapsedMs(0))}</span>
            <small>
              {t("{mode} from another tab, at {points, plural, one {# point} other {# points}}", {
                mode: MODES[modeOf(game)].name(),
                points: game.board.score,
              })}
            </small>
          </button>
        ))}
      </div>
      <div class="row">
        <a class="button small" href={dailyUrl(urls)}>
          {t("Daily challenge")}
        </a>
        <a class="button small" href={boardUrl(urls, "dig", "week")}>
          {t("Best times")}
        </a>
      </div>
      <ImportButton onStart={onPractise} />
    </Card>
  );
}

function Solo({ onPractise }: Pick<MenuProps, "onPractise">): VNode {
  const runs = useRuns({ page: "solo" });
  const [unfinished, setUnfinished] = useState<LocalGame[]>([]);
  const { run } = runs;
  const begin = (mode: RunMode): void => {
    const game = soloGame(mode, randomSeed());
    if (mode === "marathon") runs.begin(game);
    else runs.countDown(game, mode);
  };
  const leave = (): void => {
    runs.leave();
    setUnfinished(loadGames("solo"));
  };
  return (
    <RunView run={run} onRestart={() => run && begin(modeOf(run.game))} exit={{ verb: t("Change mode"), run: leave }}>
      <Menu onChoose={begin} unfinished={unfinished} onContinue={runs.resume} onPractise={onPractise} />
    </RunView>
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
