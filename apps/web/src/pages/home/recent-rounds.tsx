import type { Guest, RoundRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { durationOf } from "../../game/summary/outcomes";

const WHEN: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

interface Recent {
  readonly guest: Guest;
  readonly rounds: readonly RoundRecord[];
}

function RoundLink({ round, guest }: { readonly round: RoundRecord; readonly guest: Guest }): VNode {
  const { players, result } = round;
  const seat = players[0].id === guest.id ? 0 : 1;
  const outcome = result.winner === null ? "Drew" : result.winner === seat ? "Won" : "Lost";
  return (
    <a class="recent-round" href={useUrls().replay(round.id)}>
      <b class={result.winner === seat ? "won" : undefined}>{outcome}</b>{" "}
      <span class="recent-opponent">
        against <bdi>{players[seat === 0 ? 1 : 0].name}</bdi>
      </span>{" "}
      <small class="muted">
        {new Date(round.startedAt).toLocaleString(undefined, WHEN)} · replay, {durationOf(round)}
      </small>
    </a>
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
      <h2 id="recent-title">Your recent rounds</h2>
      {recent instanceof Error ? (
        <p class="problem">{recent.message}</p>
      ) : (
        <ul>
          {recent.rounds.map((round) => (
            <li key={round.id}>
              <RoundLink round={round} guest={recent.guest} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
