import { BOT_LEVELS } from "@shadowdrop/bot";
import type { Result } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "../../game/local/card";
import { GameView, usePhase } from "../../game/local/game-view";
import { randomSeed } from "../../game/local/local-game";
import { GameFrame } from "../../game/shell/game-frame";
import { playCue } from "../../game/sound/sound";
import { useOwnReplay } from "../../game/viewer/use-own-replay";
import { Problem } from "../../ui/problem";
import { type BotGame, createBotGame } from "./bot-game";

const COUNTDOWN_MS = 3000;

type Level = (typeof BOT_LEVELS)[number];
type Score = readonly [won: number, lost: number];

function outcomeOf(result: Result | null | undefined): string {
  if (!result) return "";
  return result.winner === null ? "Draw" : result.winner === 0 ? "You won" : "You lost";
}

function Menu({
  chosen,
  failed,
  onChoose,
}: {
  chosen: Level;
  failed: boolean;
  onChoose: (level: Level) => void;
}): VNode {
  return (
    <Card title="Play a bot">
      <Problem text={failed && "The bot could not be started. Check your connection and try again."} />
      <div class="choices">
        {BOT_LEVELS.map((level) => (
          <button
            key={level.level}
            type="button"
            class={level === chosen ? "button choice primary" : "button choice"}
            onClick={() => onChoose(level)}
          >
            {level.name}
            <span>Level {level.level}</span>
            <small>{level.description}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}

export function BotPage(): VNode {
  const [level, setLevel] = useState<Level>(BOT_LEVELS[0]);
  const [current, setCurrent] = useState<BotGame | null>(null);
  const [score, setScore] = useState<Score>([0, 0]);
  const [failed, setFailed] = useState(false);
  const [viewer, watch] = useOwnReplay();
  const game = current?.game ?? null;
  const phase = usePhase(game);
  useLayoutEffect(() => current?.dispose, [current]);
  useLayoutEffect(() => {
    const winner = phase === "over" ? game?.result?.winner : null;
    if (winner === 0) playCue("win");
    setScore(([won, lost]) => [won + Number(winner === 0), lost + Number(winner === 1)]);
  }, [game, phase]);

  const begin = (chosen: Level): void => {
    const next = createBotGame({ seed: randomSeed(), level: chosen.level }, `${chosen.name} bot`, () => {
      setFailed(true);
      setCurrent(null);
    });
    next.game.resume(performance.now() + COUNTDOWN_MS);
    if (chosen !== level) setScore([0, 0]);
    setLevel(chosen);
    setFailed(false);
    setCurrent(next);
  };
  return (
    <GameFrame fill>
      {viewer ?? (
        <GameView
          game={game}
          title={game ? `${level.name} bot · ${score.join("–")}` : "Bots"}
          hasOpponent
          onRestart={() => begin(level)}
          exit={{ verb: "Change bot", run: () => setCurrent(null) }}
          outcome={outcomeOf(game?.result)}
          again="Rematch"
          onWatch={watch}
        >
          <Menu chosen={level} failed={failed} onChoose={begin} />
        </GameView>
      )}
    </GameFrame>
  );
}
