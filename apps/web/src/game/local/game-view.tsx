import type { Replay } from "@shadowdrop/replay";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { ICONS, IconButton } from "../../ui/icon";
import { useFrames } from "../../ui/use-frames";
import { t } from "../../ui/words";
import { ExportButton } from "../fumen/fumen-buttons";
import { useCommand } from "../input/keys";
import { Countdown } from "../play/countdown";
import { Play } from "../play/play";
import { printDuration } from "../summary/figures";
import { Card } from "./card";
import { FinishCard } from "./finish-card";
import type { LocalGame } from "./local-game";
import { useAskBeforeLeaving } from "./use-ask-before-leaving";
import { type Exit, useDiscard } from "./use-discard";
import { useAutomaticPause, usePhase } from "./use-phase";

function Stopwatch({ game }: { readonly game: LocalGame }): VNode {
  const [shown, setShown] = useState("0:00");
  useFrames((nowMs) => setShown(printDuration(game.elapsedMs(nowMs))));
  return <span class="stopwatch">{shown}</span>;
}

interface GameViewProps {
  readonly game: LocalGame | null;
  readonly title: string;
  /** Goes under the title and the stopwatch. */
  readonly status?: ComponentChildren;
  readonly hasOpponent?: boolean;
  /** The name of the game's shadow, if it has one. */
  readonly shadowLabel?: string;
  /** Whether leaving the page would lose the game, and so should ask. */
  readonly isUnsaved?: boolean;
  readonly onRestart: () => void;
  /** The way out, which the pause card and the result offer. */
  readonly exit?: Exit;
  /** Whether the game as it stands is the player's best. */
  readonly isRecord?: () => boolean;
  /** Offers the way out during play too, as "Stop". */
  readonly canStop?: boolean;
  /** The result's title, which is also announced. */
  readonly outcome?: string;
  /** Goes under the result's title. */
  readonly detail?: ComponentChildren;
  /** Goes beside "Watch the replay". */
  readonly share?: ComponentChildren;
  /** The label of the result's main button, which restarts. */
  readonly again: string;
  readonly onWatch?: (replay: Replay) => void;
  /** The card to show when there is no game. */
  readonly children?: ComponentChildren;
}

/** A local game with its bar, pause, restart and result. Fills a parent that has a height. */
export function GameView(props: GameViewProps): VNode {
  const { game, title, hasOpponent, onRestart, exit, isRecord, canStop, outcome, detail, again, onWatch } = props;
  const phase = usePhase(game);
  const { question, leave, stay } = useDiscard(game, isRecord);
  const restart: Exit = { verb: t("Restart"), run: onRestart };
  const pause = (): void => game?.pause(performance.now());
  useCommand("pause", phase === "running" ? pause : phase === "paused" || question ? stay : null);
  useCommand("restart", game && ((atMs) => leave(restart, atMs)));
  useAutomaticPause(game);
  useAskBeforeLeaving(props.isUnsaved ? game : null, leave);

  const exitButton = exit && (
    <button type="button" class="button" onClick={() => leave(exit)}>
      {exit.verb}
    </button>
  );
  const overlays = game && {
    // Keyed by the game itself, since one try may have the same seed as the last.
    running: <Countdown key={game} driver={game} />,
    paused: (
      <Card key="paused" title={t("Paused")}>
        <button type="button" class="button primary" onClick={stay}>
          {t("Resume")}
        </button>
        <div class="row">
          <IconButton label={t("Restart")} path={ICONS.turnBack} onClick={() => leave(restart)} />
          {exitButton}
        </div>
        <ExportButton class="button quiet small" board={game.board} />
      </Card>
    ),
    over: (
      <FinishCard game={game} title={outcome ?? t("Topped out")} detail={detail} share={props.share} onWatch={onWatch}>
        <button type="button" class="button primary" onClick={onRestart}>
          {again}
        </button>
        {exitButton}
      </FinishCard>
    ),
  };
  const labels = { front: t("Your board"), back: hasOpponent ? t("Opponent's board") : props.shadowLabel };
  return (
    <div class="local">
      <div class="local-bar">
        <div class="local-title">
          <h1 class="caption">{title}</h1>
          {game && <Stopwatch game={game} />}
        </div>
        {props.status}
        {phase === "running" && (
          <div class="local-tools">
            <IconButton label={t("Restart")} path={ICONS.turnBack} onClick={() => leave(restart)} />
            <IconButton label={t("Pause")} path={ICONS.pause} onClick={pause} />
            {canStop && exit && (
              <button type="button" class="button small" aria-label={exit.verb} onClick={() => leave(exit)}>
                {t("Stop")}
              </button>
            )}
          </div>
        )}
      </div>
      <Play driver={game} live={phase === "running"} labels={labels}>
        {overlays ? (question ?? overlays[phase]) : props.children}
      </Play>
      {outcome !== undefined && (
        <p class="visually-hidden" role="status">
          {phase === "over" && outcome}
        </p>
      )}
    </div>
  );
}
