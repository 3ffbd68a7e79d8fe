import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { ICONS, IconButton } from "../../ui/icon";
import { useFrames } from "../../ui/use-frames";
import { useStore } from "../../ui/use-store";
import { ExportButton } from "../fumen/fumen-buttons";
import { useCommand } from "../input/keys";
import { Countdown } from "../play/countdown";
import { Play } from "../play/play";
import { printDuration } from "../summary/figures";
import { Card } from "./card";
import type { LocalGame, LocalPhase } from "./local-game";

const NO_GAME = createStore<LocalPhase>(() => "over");

export function usePhase(game: LocalGame | null): LocalPhase {
  return useStore(game?.phase ?? NO_GAME, (phase) => phase);
}

function Stopwatch({ game }: { readonly game: LocalGame }): VNode {
  const [shown, setShown] = useState("0:00");
  useFrames((nowMs) => setShown(printDuration(game.elapsedMs(nowMs))));
  return <span class="stopwatch">{shown}</span>;
}

/** Nobody can play a game that they cannot see, or through a dialog. */
function useAutomaticPause(game: LocalGame | null): void {
  useLayoutEffect(() => {
    const check = (): void => {
      if (document.hidden || document.querySelector("dialog[open]")) game?.pause(performance.now());
    };
    const listening = new AbortController();
    for (const type of ["visibilitychange", "focusin"]) addEventListener(type, check, { signal: listening.signal });
    return () => listening.abort();
  }, [game]);
}

interface GameViewProps {
  readonly game: LocalGame | null;
  readonly title: string;
  readonly hasOpponent?: boolean;
  readonly onRestart: () => void;
  /** The way out, which the pause card offers. */
  readonly exit?: ComponentChildren;
  /** Goes in the bar, after pause and restart. */
  readonly tools?: ComponentChildren;
  /** Announced when the game is over. */
  readonly outcome?: string;
  /** The card to show when there is no game, or it is over. */
  readonly children: ComponentChildren;
}

/** A local game with its bar, pause and restart. Fills a parent that has a height. */
export function GameView({
  game,
  title,
  hasOpponent,
  onRestart,
  exit,
  tools,
  outcome,
  children,
}: GameViewProps): VNode {
  const phase = usePhase(game);
  const togglePause = (): void =>
    phase === "paused" ? game?.resume(performance.now()) : game?.pause(performance.now());
  useCommand("pause", phase === "over" ? null : togglePause);
  useCommand("restart", game && onRestart);
  useAutomaticPause(game);
  const labels = { front: "Your board", back: hasOpponent ? "Opponent's board" : undefined };
  return (
    <div class="local">
      <div class="local-bar">
        <h1 class="caption">{title}</h1>
        {game && <Stopwatch game={game} />}
        <div class="local-tools">
          {phase === "running" && <IconButton label="Pause" path={ICONS.pause} onClick={togglePause} />}
          {game && <IconButton label="Restart" path={ICONS.turnBack} onClick={onRestart} />}
          {tools}
        </div>
      </div>
      <Play driver={game} live={phase === "running"} labels={labels}>
        {phase === "over" && children}
        {game && phase === "running" && <Countdown key={game.setup.seed} driver={game} />}
        {game && phase === "paused" && (
          <Card title="Paused">
            <button type="button" class="button primary" onClick={togglePause}>
              Resume
            </button>
            {exit}
            <ExportButton class="button quiet small" board={game.board} />
          </Card>
        )}
      </Play>
      {outcome !== undefined && (
        <p class="visually-hidden" role="status">
          {phase === "over" && outcome}
        </p>
      )}
    </div>
  );
}
