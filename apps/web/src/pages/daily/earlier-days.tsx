import type { ChallengeDay } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { PlayerLink } from "../../game/players/player-link";
import { useUrls } from "../../game/site/site";
import { dailyUrl } from "../../game/times/addresses";
import { printDay, printTime } from "../../game/times/wording";
import { t } from "../../ui/words";

export function EarlierDays({ days }: { readonly days: readonly ChallengeDay[] }): VNode {
  const urls = useUrls();
  return (
    <table class="best-players times earlier-days" aria-labelledby="earlier-title">
      <thead>
        <tr class="caption">
          <th scope="col">{t("Day")}</th>
          <th scope="col">{t("Winner")}</th>
          <th scope="col">{t("duration of a run|Time")}</th>
          <th scope="col">{t("your time|Yours")}</th>
        </tr>
      </thead>
      <tbody>
        {days.map(({ day, winner, ownMs }) => (
          <tr key={day}>
            <th scope="row">
              <a href={dailyUrl(urls, day)}>{printDay(day)}</a>
            </th>
            <td>
              <PlayerLink id={winner.player} name={winner.name} />
            </td>
            <td>{printTime(winner.timeMs)}</td>
            <td class="muted">{ownMs === null ? "–" : printTime(ownMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
