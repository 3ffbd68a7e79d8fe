import type { Standing } from "@shadowdrop/protocol";
import type { VNode } from "preact";

/** `standings` is best first. Each figure is won–lost. */
export function Standings({ standings }: { readonly standings: readonly Standing[] }): VNode {
  return (
    <table class="standings" aria-label="Standings">
      <thead>
        <tr class="caption">
          <th scope="col">Standings</th>
          <th scope="col">Matches</th>
          <th scope="col">Rounds</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, name, matchesWon, matchesLost, roundsWon, roundsLost }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{name}</bdi>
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
