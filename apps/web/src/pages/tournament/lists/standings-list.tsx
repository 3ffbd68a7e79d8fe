import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { nameOf } from "../../../game/tournament/names";
import { StandingsTable } from "../../../game/tournament/standings-table";
import { ranksByPoints, type Tiebreak, tiebreaks } from "../../../game/tournament/tiebreaks";
import { rich, t } from "../../../ui/words";
import { LongList } from "./long-list";
import type { ListProps } from "./props";
import { standingReason } from "./standing-reason";

function Meaning({ figure, name, short }: Tiebreak): VNode {
  const tiebreak = (
    <b>
      {name} ({short})
    </b>
  );
  const meanings = {
    opponentsMatchShare: rich(
      "{tiebreak}: the share of points that your opponents have won, on average. A harder path ranks higher.",
      { tiebreak },
    ),
    scoreShare: rich("{tiebreak}: the share of your rounds that you won. A drawn round counts a third.", { tiebreak }),
    opponentsScoreShare: rich("{tiebreak}: that share for your opponents, on average.", { tiebreak }),
  };
  return <li>{meanings[figure]}</li>;
}

/** On a narrow screen, opening this also turns the table to its tiebreaks. */
function Tiebreaks({ tournament: { settings } }: { readonly tournament: TournamentState }): VNode {
  return (
    <details class="tiebreaks">
      <summary>{t("Tiebreaks")}</summary>
      <p>
        {t("A match won is 3 points, as is a bye, and a draw is 1.")}{" "}
        {settings.format === "roundRobin" && `${t("If just two are level, their own match decides.")} `}
        {t("Those who are level go by these percentages, in order:")}
      </p>
      <ol>
        {tiebreaks().map((tiebreak) => (
          <Meaning key={tiebreak.figure} {...tiebreak} />
        ))}
      </ol>
      <p>
        {t("Each opponent counts as at least 33.3%.")}
        {settings.format === "swiss" &&
          settings.cut !== null &&
          ` ${t("The knockout then orders the top {count}, and gives no points.", { count: settings.cut })}`}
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
        <p class="muted">{t("Places go by how far each got. Those who went out together share one.")}</p>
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
