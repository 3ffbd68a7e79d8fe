import { BOT_LEVELS } from "@shadowdrop/bot";
import type { Result } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "../../game/local/card";
import { FinishCard } from "../../game/local/finish-card";
import { GameView, usePhase } from "../../game/local/game-view";
import { randomSeed } from "../../game/local/local-game";
import { GameFrame } from "../../game/shell/game-frame";
import { playCue } from "../../game/sound/sound";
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
  const exit = (
    <button type="button" class="button" onClick={() => setCurrent(null)}>
      Change bot
    </button>
  );
  const outcome = outcomeOf(game?.result);
  const title = game ? `${level.name} bot · ${score.join("–")}` : "Bots";
  return (
    <GameFrame fill>
      <GameView game={game} title={title} hasOpponent onRestart={() => begin(level)} exit={exit} outcome={outcome}>
        {game ? (
          <FinishCard game={game} title={outcome}>
            <button type="button" class="button primary" onClick={() => begin(level)}>
              Rematch
            </button>
            {exit}
          </FinishCard>
        ) : (
          <Menu chosen={level} failed={failed} onChoose={begin} />
        )}
      </GameView>
    </GameFrame>
  );
}
