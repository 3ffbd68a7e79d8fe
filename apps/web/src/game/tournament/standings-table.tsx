import type { TournamentStanding, TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../ui/words";
import { EntrantName, entrantWithId, havingProfiles } from "./names";
import { percent, ranksByPoints, tiebreaks } from "./tiebreaks";

interface StandingsTableProps {
  readonly tournament: TournamentState;
  /** Any part of `standingsOf(tournament)`. */
  readonly rows: readonly TournamentStanding[];
  /** The entrant whose row stands out. */
  readonly you?: string;
  /** Makes names lead to profiles. */
  readonly linked?: boolean;
}

function Heading({ short, name, class: className }: { short: string; name: string; class?: string }): VNode {
  return (
    <th scope="col" class={className} title={name}>
      <span aria-hidden="true">{short}</span>
      <span class="visually-hidden">{name}</span>
    </th>
  );
}

export function StandingsTable({ tournament, rows, you, linked }: StandingsTableProps): VNode {
  const hasPoints = ranksByPoints(tournament);
  // All who are still in a knockout share its first place.
  const isUndecided = !hasPoints && tournament.finishedAt === null;
  const withProfiles = useMemo(() => (linked ? havingProfiles(tournament) : null), [tournament, linked]);
  const shares = hasPoints ? tiebreaks() : [];
  return (
    <table class="entrant-ranking" aria-label={t("Standings")}>
      <thead>
        <tr>
          <Heading short="#" name={t("rank|Place")} />
          <th scope="col" class="ranking-name">
            {t("Entrant")}
          </th>
          {hasPoints ? (
            <>
              <Heading
                class="ranking-record"
                short={t("short for won drawn lost|W–D–L")}
                name={t("Matches won, drawn and lost")}
              />
              <Heading short={t("short for points|Pts")} name={t("Points")} />
            </>
          ) : (
            <Heading short={t("short for won lost|W–L")} name={t("Matches won and lost")} />
          )}
          {shares.map(({ figure, short, heading }) => (
            <Heading key={figure} class="ranking-tiebreak" short={short} name={heading} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} aria-current={row.player === you || undefined}>
            <td>{isUndecided && row.rank === 1 ? t("still in the knockout|In") : row.rank}</td>
            <th scope="row" class="ranking-name">
              <EntrantName tournament={tournament} id={row.player} linked={withProfiles?.has(row.player)} />
              {entrantWithId(tournament, row.player)?.out && <small> {t("left the tournament|dropped")}</small>}
            </th>
            {hasPoints ? (
              <>
                <td class="ranking-record">{`${row.won}–${row.drawn}–${row.lost}`}</td>
                <td class="ranking-points">{row.points}</td>
              </>
            ) : (
              <td>{`${row.won}–${row.lost}`}</td>
            )}
            {shares.map(({ figure }) => (
              <td key={figure} class="ranking-tiebreak">
                {percent(row[figure])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
