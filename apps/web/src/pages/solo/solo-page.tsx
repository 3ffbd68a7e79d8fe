import type { Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ImportButton } from "../../game/fumen/fumen-buttons";
import { Card } from "../../game/local/card";
import { FinishCard } from "../../game/local/finish-card";
import { GameView, usePhase } from "../../game/local/game-view";
import { type LocalGame, randomSeed } from "../../game/local/local-game";
import { Practice } from "../../game/local/practice";
import { GameFrame } from "../../game/shell/game-frame";
import { playCue } from "../../game/sound/sound";
import { type Bests, loadBests, MODE_IDS, MODES, type ModeId, recordBest } from "./modes";
import { forgetGame, keepSaved, loadGame, soloGame } from "./saved-game";

interface MenuProps {
  readonly bests: Bests;
  readonly onChoose: (mode: ModeId) => void;
  readonly onPractise: (start: Start) => void;
}

function Menu({ bests, onChoose, onPractise }: MenuProps): VNode {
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
  const [bests, setBests] = useState<Bests>({});
  const [recordHolder, setRecordHolder] = useState<LocalGame | null>(null);
  const phase = usePhase(game);
  useLayoutEffect(() => {
    setBests(loadBests());
    setGame(loadGame());
  }, []);
  useLayoutEffect(() => (game ? keepSaved(game) : undefined), [game]);
  useLayoutEffect(() => {
    if (!game || phase !== "over") return;
    if (game.reachedGoal) playCue("win");
    const improved = recordBest(bests, game);
    if (!improved) return;
    setBests(improved);
    setRecordHolder(game);
  }, [game, phase]);

  const mode = (game?.setup.mode ?? "marathon") as ModeId;
  const best = bests[mode];
  const begin = (id: ModeId): void => {
    const next = soloGame(id, randomSeed());
    next.resume(performance.now());
    setGame(next);
  };
  const leave = (): void => {
    forgetGame();
    setGame(null);
  };
  const exit = (
    <button type="button" class="button" onClick={leave}>
      Change mode
    </button>
  );
  const standing = best !== undefined && (
    <p class={recordHolder === game ? "record" : "muted"}>
      {recordHolder === game ? "New personal best" : "Personal best"}: {MODES[mode].print(best)}
    </p>
  );
  return (
    <GameView
      game={game}
      title={game ? MODES[mode].name : "Solo"}
      onRestart={() => begin(mode)}
      exit={exit}
      outcome={game ? outcomeOf(game) : ""}
    >
      {game ? (
        <FinishCard game={game} title={outcomeOf(game)} detail={standing}>
          <button type="button" class="button primary" onClick={() => begin(mode)}>
            Play again
          </button>
          {exit}
        </FinishCard>
      ) : (
        <Menu bests={bests} onChoose={begin} onPractise={onPractise} />
      )}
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
