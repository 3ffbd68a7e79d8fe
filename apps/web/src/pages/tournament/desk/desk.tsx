import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../ui/words";
import { NextStepPanel } from "./next-step-panel";
import type { DeskProps } from "./parts/desk-props";
import { Claims } from "./people/claims";
import { EntrantsPanel } from "./people/entrants-panel";
import { OrganisersPanel } from "./people/organisers-panel";
import { SettingsPanel } from "./settings-panel";
import { TablesPanel } from "./tables/tables-panel";

const PANELS = {
  tables: TablesPanel,
  entrants: EntrantsPanel,
  settings: SettingsPanel,
  organisers: OrganisersPanel,
} as const;

type PanelName = keyof typeof PANELS;

function titleOf(panel: PanelName): string {
  return {
    tables: t("where matches are played|Tables"),
    entrants: t("Entrants"),
    settings: t("Settings"),
    organisers: t("Organisers"),
  }[panel];
}

/** All that an organiser does: the next step, and under it the rest. */
export function Desk({ live }: DeskProps): VNode {
  const { stages, draft } = live.tournament;
  const hasDraft = draft !== null;
  const [shown, show] = useState<PanelName>(hasDraft || stages.length > 0 ? "tables" : "entrants");
  useLayoutEffect(() => {
    // New pairs come into view, but never at the cost of something half typed.
    if (hasDraft && !document.querySelector(".desk dialog, .desk form:focus-within")) show("tables");
  }, [hasDraft]);
  const Panel = PANELS[shown];
  return (
    <section class="desk" aria-label={t("Organiser's desk")}>
      <NextStepPanel live={live} />
      <Claims live={live} />
      <nav class="desk-tabs" aria-label={t("of the organiser|Desk")}>
        {(Object.keys(PANELS) as PanelName[]).map((name) => (
          <button
            key={name}
            type="button"
            class="button quiet"
            aria-pressed={name === shown}
            onClick={() => show(name)}
          >
            {titleOf(name)}
          </button>
        ))}
      </nav>
      <div class="desk-panel">
        <Panel live={live} />
      </div>
    </section>
  );
}
