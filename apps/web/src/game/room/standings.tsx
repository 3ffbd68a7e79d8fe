import type { Standing } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { PlayerLink } from "../players/player-link";

interface StandingsProps {
  /** Best first. */
  readonly standings: readonly Standing[];
  /** Whether names lead to profiles. */
  readonly linked?: boolean;
}

/** Each figure is won–lost. */
export function Standings({ standings, linked }: StandingsProps): VNode {
  return (
    <table class="standings" aria-label={t("Standings")}>
      <thead>
        <tr class="caption">
          <th scope="col">{t("Standings")}</th>
          <th scope="col">{t("Matches")}</th>
          <th scope="col">{t("Rounds")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, name, matchesWon, matchesLost, roundsWon, roundsLost }) => (
          <tr key={id}>
            <th scope="row">
              <PlayerLink id={linked ? id : null} name={name} inRoom />
            </th>
            <td>
              {matchesWon}–{matchesLost}
            </td>
            <td>
              {roundsWon}–{roundsLost}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
