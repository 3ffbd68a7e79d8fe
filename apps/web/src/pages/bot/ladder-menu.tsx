import { BOT_LEVELS } from "@shadowdrop/bot";
import type { Progress } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { attackOptions } from "../../game/board/attack-options";
import { levelDescription, levelName } from "../../game/bot/level-name";
import { botFailure } from "../../game/bot/use-bot-game";
import { Card } from "../../game/local/card";
import { type BotRecord, type Level, nextLevel, recordAgainst } from "../../game/progress/ladder";
import { changeSettings, useSetting } from "../../game/settings/store";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";

const TICK_ICON = "M4 13l5 5L20 6";

function Standing({ won, lost }: BotRecord): VNode {
  return (
    <span class="ladder-record">
      {won > 0 && <Icon path={TICK_ICON} />}
      <span aria-hidden="true">
        {won}–{lost}
      </span>
      <span class="visually-hidden">
        {won > 0 ? t("Beaten: won {won}, lost {lost}.", { won, lost }) : t("won {won}, lost {lost}.", { won, lost })}
      </span>
    </span>
  );
}

function BonusSwitch(): VNode {
  const isOn = useSetting("bonusAgainstBots");
  const meaning = attackOptions()[1]?.[2];
  return (
    <label class="ladder-rule">
      <input type="checkbox" checked={isOn} onChange={() => changeSettings({ bonusAgainstBots: !isOn })} />
      <b>{t("Bonus attacks")}</b>
      <small class="muted">{meaning}</small>
    </label>
  );
}

interface LadderMenuProps {
  readonly progress: Progress;
  readonly failed: boolean;
  readonly onChoose: (level: Level) => void;
}

export function LadderMenu({ progress, failed, onChoose }: LadderMenuProps): VNode {
  const next = nextLevel(progress);
  return (
    // A new card for a new suggestion, so that the focus goes with it.
    <Card key={next.level} title={t("Play a bot")}>
      <Problem text={failed && botFailure()} />
      <div class="choices ladder">
        {BOT_LEVELS.map((level) => {
          const record = recordAgainst(progress, level.level);
          return (
            <button
              key={level.level}
              type="button"
              class={level === next ? "button choice primary" : "button choice"}
              onClick={() => onChoose(level)}
            >
              <b>
                {levelName(level.level)}{" "}
                {level === next && record.won === 0 && <span class="ladder-next">{t("bot to beat|Next")}</span>}
              </b>
              {record.won + record.lost > 0 ? (
                <Standing {...record} />
              ) : (
                <span>{t("Level {level}", { level: level.level })}</span>
              )}
              <small>{levelDescription(level.level)}</small>
            </button>
          );
        })}
      </div>
      <BonusSwitch />
    </Card>
  );
}
