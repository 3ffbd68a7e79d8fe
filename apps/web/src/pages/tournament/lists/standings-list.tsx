import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { nameOf } from "../../../game/tournament/names";
import { StandingsTable } from "../../../game/tournament/standings-table";
import { ranksByPoints, TIEBREAKS } from "../../../game/tournament/tiebreaks";
import { LongList } from "./long-list";
import type { ListProps } from "./props";
import { standingReason } from "./standing-reason";

/** On a narrow screen, opening this also turns the table to its tiebreaks. */
function Tiebreaks({ tournament: { settings } }: { readonly tournament: TournamentState }): VNode {
  return (
    <details class="tiebreaks">
      <summary>Tiebreaks</summary>
      <p>
        A match won is 3 points, as is a bye, and a draw is 1.{" "}
        {settings.format === "roundRobin" && "If just two are level, their own match decides. "}
        Those who are level go by these percentages, in order:
      </p>
      <ol>
        {TIEBREAKS.map(({ name, short, meaning }) => (
          <li key={name}>
            <b>
              {name} ({short})
            </b>
            : {meaning}
          </li>
        ))}
      </ol>
      <p>
        Each opponent counts as at least 33.3%.
        {settings.format === "swiss" &&
          settings.cut !== null &&
          ` The knockout then orders the top ${settings.cut}, and gives no points.`}
      </p>
    </details>
  );
}

export function StandingsList({ live: { tournament }, standings, you }: ListProps): VNode {
  const reason = standingReason(tournament, standings, you);
  return (
    <>
      {reason && <p>{reason}</p>}
      {ranksByPoints(tournament) ? (
        <Tiebreaks tournament={tournament} />
      ) : (
        <p class="muted">Places go by how far each got. Those who went out together share one.</p>
      )}
      <LongList
        items={standings}
        textOf={({ player }) => nameOf(tournament, player)}
        isOwn={({ player }) => player === you}
      >
        {(shown) => <StandingsTable tournament={tournament} rows={shown} you={you} linked />}
      </LongList>
    </>
  );
}
