import { stageInPlay, type TournamentSettings } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { changesFrom } from "../../../game/tournament-settings/fields";
import { SettingsForm } from "../../../game/tournament-settings/settings-form";
import { Confirm } from "../../../ui/confirm";
import { Problem } from "../../../ui/problem";
import { useMoment } from "../../../ui/use-moment";
import { t } from "../../../ui/words";
import type { DeskProps } from "./parts/desk-props";
import { useRequest } from "./parts/use-request";

const SAVED_MS = 2500;

function EndEarly({ live }: DeskProps): VNode {
  const { send, problem } = useRequest(live);
  const [isAsking, setIsAsking] = useState(false);
  const isInPlay = stageInPlay(live.tournament) !== null;
  return (
    <>
      <h3>{t("Out of time?")}</h3>
      <p class="muted">
        {isInPlay
          ? t("To end early, every table needs a result first. Wait for them, or enter them.")
          : t("Ending early makes the standings final as they are.")}
      </p>
      <button type="button" class="button small" disabled={isInPlay} onClick={() => setIsAsking(true)}>
        {t("End early")}
      </button>
      <Problem text={problem} />
      {isAsking && (
        <Confirm
          title={t("End the tournament now?")}
          loss={t("No more stages are played, and that cannot be undone. You can still change results.")}
          verb={t("End it")}
          onConfirm={() => send({ type: "end" })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

export function SettingsPanel({ live }: DeskProps): VNode {
  const { tournament, ask } = live;
  const { settings, stages, draft, finishedAt } = tournament;
  const [problem, setProblem] = useState<string | null>(null);
  const [isSaved, showSaved] = useMoment(SAVED_MS);
  const save = async (wanted: TournamentSettings): Promise<boolean> => {
    const failure = await ask({ type: "configure", settings: changesFrom(settings, wanted) });
    setProblem(failure?.message ?? null);
    if (!failure) showSaved();
    return !failure;
  };
  const isOver = finishedAt !== null;
  return (
    <>
      {!isOver && stages.length > 0 && <p class="muted">{t("A change holds from the next stage.")}</p>}
      {draft && <p class="muted">{t("A new format, seeding, cut or number of stages means pairing again.")}</p>}
      <SettingsForm settings={settings} tournament={tournament} onSubmit={save}>
        <Problem text={problem} />
        {!isOver && (
          <button type="submit" class="button" aria-live="polite">
            {isSaved && !problem ? t("Saved") : t("Save settings")}
          </button>
        )}
      </SettingsForm>
      {!isOver && <EndEarly live={live} />}
    </>
  );
}
