import { stageInPlay, type TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { BracketView } from "../../../game/tournament/bracket-view";
import { t } from "../../../ui/words";
import { EntrantList } from "./entrant-list";
import { LogList } from "./log-list";
import type { ListProps } from "./props";
import { StandingsList } from "./standings-list";
import { TableList } from "./table-list";

const LISTS = {
  entrants: EntrantList,
  tables: TableList,
  standings: StandingsList,
  bracket: ({ live, you }: ListProps): VNode => <BracketView tournament={live.tournament} you={you} />,
  log: LogList,
};

type Tab = keyof typeof LISTS;

function titleOf(tab: Tab): string {
  return {
    entrants: t("Entrants"),
    tables: t("where matches are played|Tables"),
    standings: t("Standings"),
    bracket: t("knockout tree|Bracket"),
    log: t("list of events|Log"),
  }[tab];
}

function tabsOf({ stages }: TournamentState): Tab[] {
  if (stages.length === 0) return ["entrants", "log"];
  return stages.at(-1)?.phase === "bracket"
    ? ["tables", "standings", "bracket", "log"]
    : ["tables", "standings", "log"];
}

/** What is shown to someone who has not chosen. */
function naturalTab(tournament: TournamentState): Tab {
  const { stages, finishedAt } = tournament;
  if (stages.length === 0) return "entrants";
  if (stageInPlay(tournament)) return "tables";
  return finishedAt === null && stages.at(-1)?.phase === "bracket" ? "bracket" : "standings";
}

export function Lists(props: ListProps): VNode {
  const { tournament } = props.live;
  const id = useId();
  const [chosen, choose] = useState<Tab | null>(null);
  const tabs = tabsOf(tournament);
  const tab = chosen && tabs.includes(chosen) ? chosen : naturalTab(tournament);
  const List = LISTS[tab];
  const move = (event: KeyboardEvent): void => {
    const index = tabs.indexOf(tab);
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(tabs.at(to) as Tab);
    document.getElementById(id + tabs.at(to))?.focus();
  };
  return (
    <div class="event-lists">
      <div role="tablist" aria-label={t("About the tournament")} onKeyDown={move}>
        {tabs.map((each) => (
          <button
            key={each}
            id={id + each}
            type="button"
            role="tab"
            aria-selected={each === tab}
            tabIndex={each === tab ? 0 : -1}
            onClick={() => choose(each)}
          >
            {titleOf(each)}
          </button>
        ))}
      </div>
      {/* A list that is in use does not change by itself. */}
      <div role="tabpanel" aria-labelledby={id + tab} onFocusIn={() => choose(tab)}>
        <h2 class="visually-hidden">{titleOf(tab)}</h2>
        <List {...props} />
      </div>
    </div>
  );
}
