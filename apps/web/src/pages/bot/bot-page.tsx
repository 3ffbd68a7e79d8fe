import { rulesOf } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { startBotWorker } from "../../game/bot/bot-game";
import { botName } from "../../game/bot/level-name";
import { useBotGame } from "../../game/bot/use-bot-game";
import { fetchAhead } from "../../game/local/fetch-ahead";
import { GameView } from "../../game/local/game-view";
import { nextLevel, recordAgainst } from "../../game/progress/ladder";
import { useProgress } from "../../game/progress/progress";
import { useSetting } from "../../game/settings/store";
import { GameFrame } from "../../game/shell/game-frame";
import { useOwnReplay } from "../../game/viewer/use-own-replay";
import { t } from "../../ui/words";
import { LadderMenu } from "./ladder-menu";

export function BotPage(): VNode {
  const progress = useProgress();
  const attack = useSetting("bonusAgainstBots") ? "bonus" : "plain";
  const { current, outcome, failed, begin, quit } = useBotGame(rulesOf({ attack }));
  const [viewer, watch] = useOwnReplay();
  useEffect(() => {
    startBotWorker();
    fetchAhead();
  }, []);

  const next = nextLevel(progress);
  const level = current?.level ?? next;
  const { won, lost } = recordAgainst(progress, level.level);
  const climb = current?.game.result?.winner === 0 && next.level > level.level && (
    <button type="button" class="button small" onClick={() => begin(next)}>
      {t("Next: {bot}", { bot: botName(next.level) })}
    </button>
  );
  return (
    <GameFrame fill>
      {viewer ?? (
        <GameView
          game={current?.game ?? null}
          title={current ? `${botName(level.level)} · ${won}–${lost}` : t("Bots")}
          hasOpponent
          isUnsaved
          onRestart={() => begin(level)}
          exit={{ verb: t("Change bot"), run: quit }}
          outcome={outcome}
          detail={climb}
          again={t("Rematch")}
          onWatch={watch}
        >
          <LadderMenu progress={progress} failed={failed} onChoose={begin} />
        </GameView>
      )}
    </GameFrame>
  );
}
