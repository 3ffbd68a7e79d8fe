import { DEFAULT_TOURNAMENT_SETTINGS, type TournamentSettings } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { GameFrame } from "../../game/shell/game-frame";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { goTo } from "../../game/site/tab-guest";
import { SettingsForm } from "../../game/tournament-settings/settings-form";
import { Problem } from "../../ui/problem";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";

const DEFAULTS: TournamentSettings = { ...DEFAULT_TOURNAMENT_SETTINGS, name: "", format: "swiss" };

export function OrganisePage(): VNode {
  const urls = useUrls();
  const task = useTask();
  // A second press while the next page loads must not make a second tournament.
  const made = useRef<{ code: string } | null>(null);
  const create = async (settings: TournamentSettings): Promise<boolean> => {
    task.run(async () => {
      made.current ??= await callApi<{ code: string }>(urls.api("tournaments"), settings);
      goTo(urls.tournament(made.current.code), { replace: true });
    });
    return false;
  };
  return (
    <GameFrame class="organise">
      <h1>{t("New tournament")}</h1>
      <p class="muted">{t("You get a link for entrants. All of this can change until you start.")}</p>
      <SettingsForm settings={DEFAULTS} onSubmit={create}>
        <Problem text={task.problem} />
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {t("Create tournament")}
        </button>
      </SettingsForm>
    </GameFrame>
  );
}
