import type { TournamentPlace } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";
import { ordinal } from "../../game/tournament/wording";
import { rich, t } from "../../ui/words";
import { useDates } from "./dates";

export function TournamentList({ places }: { readonly places: readonly TournamentPlace[] }): VNode {
  const urls = useUrls();
  const dates = useDates();
  return (
    <section class="panel tournament-list" aria-labelledby="tournaments-title">
      <h2 id="tournaments-title">{t("Tournaments")}</h2>
      <ol>
        {places.map(({ code, name, rank, entrants, endedAt }) => (
          <li key={`${code} ${endedAt}`}>
            <p>
              <a href={urls.tournament(code)}>
                <bdi translate={false}>{name}</bdi>
              </a>
              <small class="muted">{dates.day(endedAt)}</small>
            </p>
            <p class="muted">
              {rich("place in a tournament|{ordinal} of {entrants}", {
                ordinal: <b class={rank === 1 ? "first" : undefined}>{ordinal(rank)}</b>,
                entrants,
              })}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
