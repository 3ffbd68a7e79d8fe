import { otherSeat } from "@shadowdrop/engine";
import { playerAt } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { levelName } from "../../../game/bot/level-name";
import { botFailure, useBotGame } from "../../../game/bot/use-bot-game";
import { Card } from "../../../game/local/card";
import { GameView } from "../../../game/local/game-view";
import { Play } from "../../../game/play/play";
import type { Level } from "../../../game/progress/ladder";
import { isolated } from "../../../game/room/wording";
import { Problem } from "../../../ui/problem";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";
import { Arrival } from "../quick/arrival";
import { onlineLine, useOutlook } from "../quick/use-outlook";
import { ReadyButtons, WaitingLine } from "./seat-controls";

/** A game against a bot that runs in the page, so that the other seat stays free. Whoever takes it stops the game. */
export function BotWarmUp({ level, onClose }: { readonly level: Level; readonly onClose: () => void }): VNode {
  const { room, view } = useRoom();
  const { current, outcome, failed, begin } = useBotGame();
  const game = current?.game ?? null;
  const opponent = view.seat === null ? null : playerAt(room, otherSeat(view.seat));
  const outlook = useOutlook(!opponent);
  /** The opponent whom the player has chosen to keep waiting. */
  const [seen, setSeen] = useState<string | null>(null);
  const isNews = !!opponent && opponent.id !== seen;
  useLayoutEffect(() => begin(level), []);
  useLayoutEffect(() => {
    if (isNews) game?.pause(performance.now());
    if (!opponent) setSeen(null);
  }, [game, isNews, !opponent]);

  return (
    <div class="warm-up">
      {isNews ? (
        <Play driver={game} live={false} labels={{ front: t("Your board"), back: t("Opponent's board") }}>
          <Arrival name={isolated(opponent.name)}>
            <ReadyButtons />
            <WaitingLine />
            <button type="button" class="button quiet small" onClick={() => setSeen(opponent.id)}>
              {t("Back to the bot")}
            </button>
          </Arrival>
        </Play>
      ) : (
        <GameView
          game={game}
          title={levelName(level.level)}
          hasOpponent
          onRestart={() => begin(level)}
          exit={{ verb: t("Stop playing"), run: onClose }}
          canStop
          outcome={outcome}
          again={t("Play again")}
        >
          {failed && (
            <Card title={t("No bot")}>
              <Problem text={botFailure()} />
              <button type="button" class="button primary" onClick={onClose}>
                {t("Back")}
              </button>
            </Card>
          )}
        </GameView>
      )}
      {!isNews && (
        <div class="warm-up-bar">
          {opponent ? (
            <WaitingLine />
          ) : (
            <p class="waiting-line">
              {t("Still looking.")} {onlineLine(outlook)}
            </p>
          )}
          {opponent && <ReadyButtons />}
        </div>
      )}
    </div>
  );
}
