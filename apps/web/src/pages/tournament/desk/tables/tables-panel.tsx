import { nextPhase } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { stageTitle } from "../../../../game/tournament/wording";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { DraftTables } from "./draft-tables";
import { KeptApart } from "./kept-apart";
import { StageTables } from "./stage-tables";

export function TablesPanel({ live }: DeskProps): VNode {
  const { tournament } = live;
  const { stages, draft } = tournament;
  const latest = stages.length + (draft ? 1 : 0);
  // A new stage or draft takes the place of any earlier stage that was being looked at.
  const [chosen, choose] = useState({ number: 0, of: 0 });
  const number = chosen.of === latest ? chosen.number : latest;
  if (latest === 0) return <p class="muted">{t("Tables appear here once you pair.")}</p>;
  const isDraft = draft && number > stages.length;
  return (
    <>
      {latest > 1 && (
        <select
          aria-label={t("of a tournament|Stage")}
          value={number}
          onChange={(event) => choose({ number: Number(event.currentTarget.value), of: latest })}
        >
          {stages.map((_, index) => (
            <option key={index} value={index + 1}>
              {stageTitle(tournament, index + 1)}
            </option>
          ))}
          {draft && <option value={latest}>{t("Stage {stage}, not started", { stage: latest })}</option>}
        </select>
      )}
      {isDraft ? (
        <DraftTables live={live} draft={draft} />
      ) : (
        <StageTables live={live} number={Math.min(number, stages.length)} />
      )}
      {nextPhase(tournament) === "swiss" && <KeptApart live={live} />}
    </>
  );
}
