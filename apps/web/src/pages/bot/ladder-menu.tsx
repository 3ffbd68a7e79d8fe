import { BOT_LEVELS } from "@shadowdrop/bot";
import type { Progress } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { ATTACK_OPTIONS } from "../../game/board/attack-options";
import { BOT_FAILED } from "../../game/bot/use-bot-game";
import { Card } from "../../game/local/card";
import { type BotRecord, type Level, nextLevel, recordAgainst } from "../../game/progress/ladder";
import { changeSettings, useSetting } from "../../game/settings/store";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/problem";

const TICK_ICON = "M4 13l5 5L20 6";

function Standing({ won, lost }: BotRecord): VNode {
  return (
    <span class="ladder-record">
      {won > 0 && <Icon path={TICK_ICON} />}
      <span aria-hidden="true">
        {won}–{lost}
      </span>
      <span class="visually-hidden">
        {won > 0 && "Beaten: "}won {won}, lost {lost}.
      </span>
    </span>
  );
}

function BonusSwitch(): VNode {
  const isOn = useSetting("bonusAgainstBots");
  const [, [, , meaning]] = ATTACK_OPTIONS;
  return (
    <label class="ladder-rule">
      <input type="checkbox" checked={isOn} onChange={() => changeSettings({ bonusAgainstBots: !isOn })} />
      <b>Bonus attacks</b>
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
    <Card key={next.level} title="Play a bot">
      <Problem text={failed && BOT_FAILED} />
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
                {level.name} {level === next && record.won === 0 && <span class="ladder-next">Next</span>}
              </b>
              {record.won + record.lost > 0 ? <Standing {...record} /> : <span>Level {level.level}</span>}
              <small>{level.description}</small>
            </button>
          );
        })}
      </div>
      <BonusSwitch />
    </Card>
  );
}
