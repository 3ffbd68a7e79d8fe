import { formatCountdown, MAX_COUNTDOWN_MS } from "@shadowdrop/clock";
import { stageInPlay, type TournamentRequest } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { StageClock } from "../../../../game/tournament/stage-clock";
import { readTime } from "../../../../game/tournament-settings/typed-time";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { NumberField, Prompt } from "../parts/prompt";
import { useRequest } from "../parts/use-request";

function setting(typed: string): TournamentRequest | string {
  const ms = readTime(typed, { leastMs: 0, mostMs: MAX_COUNTDOWN_MS });
  return typeof ms === "string" ? ms : { type: "clock", command: { type: "set", ms: ms ?? 0 } };
}

export function ClockControls({ live }: DeskProps): VNode | null {
  const { send, problem } = useRequest(live);
  const [isSetting, setIsSetting] = useState(false);
  const clock = stageInPlay(live.tournament)?.clock;
  if (!clock) return null;
  const toggle = (): void => send({ type: "clock", command: { type: clock.running ? "pause" : "start" } });
  return (
    <div class="row">
      <div class="desk-clock" aria-hidden="true">
        <StageClock live={live} />
      </div>
      <button type="button" class="button small" onClick={toggle}>
        {clock.running ? t("Pause clock") : t("Start clock")}
      </button>
      <button type="button" class="button small" onClick={() => setIsSetting(true)}>
        {t("Set clock")}
      </button>
      {!clock.running && <b class="desk-trouble">{t("The clock is stopped.")}</b>}
      <Problem text={problem} />
      {isSetting && (
        <Prompt
          live={live}
          title={t("Set every table's clock")}
          verb={t("verb|Set")}
          read={(typed) => setting(typed("time"))}
          onClose={() => setIsSetting(false)}
        >
          <NumberField
            name="time"
            label={t("Minutes left")}
            usual={formatCountdown(live.tournament.settings.stageMs ?? 0)}
          />
          <p class="muted">{t("It then stands still until you start it. Zero calls time.")}</p>
        </Prompt>
      )}
    </div>
  );
}
