import type { Guest, RoundRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerLink } from "../../game/players/player-link";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { durationOf } from "../../game/summary/outcomes";
import { locale, rich, t } from "../../ui/words";

const WHEN: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

interface Recent {
  readonly guest: Guest;
  readonly rounds: readonly RoundRecord[];
}

function RoundCard({ round, guest }: { readonly round: RoundRecord; readonly guest: Guest }): VNode {
  const { players, result } = round;
  const seat = players[0].id === guest.id ? 0 : 1;
  const outcome = result.winner === null ? t("Drew") : result.winner === seat ? t("Won") : t("Lost");
  const opponent = players[seat === 0 ? 1 : 0];
  const when = new Date(round.startedAt).toLocaleString(locale(), WHEN);
  const facts = [when, round.rated && t("round|rated"), t("replay, {duration}", { duration: durationOf(round) })]
    .filter(Boolean)
    .join(" · ");
  return (
    <div class="recent-round">
      <b class={result.winner === seat ? "won" : undefined}>{outcome}</b>{" "}
      <span class="recent-opponent">{rich("against {name}", { name: <PlayerLink {...opponent} /> })}</span>{" "}
      <a
        class="muted"
        href={useUrls().replay(round.id)}
        aria-label={`${outcome} ${t("against {name}", { name: opponent.name })}, ${facts}`}
      >
        {facts}
      </a>
    </div>
  );
}

/** Nothing until the guest has finished a round. */
export function RecentRounds(): VNode | null {
  const url = useUrls().api("me/rounds");
  const [recent, setRecent] = useState<Recent | Error | null>(null);
  useEffect(() => void callApi<Recent>(url).then(setRecent, setRecent), [url]);
  if (!recent || (!(recent instanceof Error) && recent.rounds.length === 0)) return null;
  return (
    <section class="home-section" aria-labelledby="recent-title">
      <h2 id="recent-title">{t("Your recent rounds")}</h2>
      {recent instanceof Error ? (
        <p class="problem">{recent.message}</p>
      ) : (
        <ul>
          {recent.rounds.map((round) => (
            <li key={round.id}>
              <RoundCard round={round} guest={recent.guest} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
