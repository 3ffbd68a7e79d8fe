import { otherSeat, type Seat } from "@shadowdrop/engine";
import type { PlayerRecord, RoomRound, RoundRatings } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import { callApi } from "../site/api";
import { useUrls } from "../site/site";
import { ChangeFigure, FIRST_RATING, RatingFigure, type ShownRating } from "./rating";

type Outcome = RoundRatings["ratings"] | Error;

/** The scoreboard and the result share one request, since every spectator makes it at the same moment. */
let latest: { readonly url: string; readonly outcome: Promise<Outcome> } | undefined;

/** What a round did to its players' ratings, once it is stored. */
function useRoundRatings(round: RoomRound | null): Outcome {
  const { api } = useUrls();
  const url = round?.rated && round.replayStored ? api(`rounds/${round.id}/ratings`) : null;
  const [loaded, setLoaded] = useState<{ readonly url: string; readonly outcome: Outcome }>();
  useEffect(() => {
    if (url === null) return;
    if (latest?.url !== url) {
      const outcome = callApi<RoundRatings>(url).then(
        ({ ratings }) => ratings,
        (error: Error) => error,
      );
      latest = { url, outcome };
    }
    void latest.outcome.then((outcome) => latest?.url === url && setLoaded({ url, outcome }));
  }, [url]);
  return loaded?.url === url ? loaded.outcome : null;
}

/** A seated player's rating, which follows the room's rounds. Key it by `id`. */
export function SeatRating({ id, round }: { readonly id: string; readonly round: RoomRound | null }): VNode | null {
  const url = useUrls().api(`players?ids=${encodeURIComponent(id)}`);
  const [rating, setRating] = useState<ShownRating | null>(null);
  // They may have played elsewhere since a round that was over before this was shown.
  const [oldRound] = useState(round?.replayStored && round.id);
  const outcome = useRoundRatings(round?.id === oldRound ? null : round);
  const seat = round?.players.findIndex((player) => player.id === id) ?? -1;
  const after = outcome instanceof Error ? undefined : outcome?.[seat];
  useEffect(() => {
    callApi<{ players: PlayerRecord[] }>(url).then(
      ({ players }) => setRating((newer) => newer ?? players[0]?.rating ?? FIRST_RATING),
      // The name stands alone until the next round's result.
      () => undefined,
    );
  }, [url]);
  useEffect(() => void (after && setRating(after)), [after]);
  return rating && <RatingFigure {...rating} />;
}

/** Both players' new ratings and how far the round moved them, with the seat `front` first. */
export function RatingChanges({ round, front }: { readonly round: RoomRound; readonly front: Seat }): VNode | null {
  const outcome = useRoundRatings(round);
  if (outcome instanceof Error)
    return (
      <p class="problem">
        {t("The new ratings could not be shown.")} {outcome.message}
      </p>
    );
  return (
    outcome && (
      <dl class="rating-changes" aria-label={t("New ratings")}>
        {[front, otherSeat(front)].map((seat) => (
          <div key={seat}>
            <dt>
              <bdi>{round.players[seat].name}</bdi>
            </dt>
            <dd>
              <RatingFigure {...outcome[seat]} /> <ChangeFigure {...outcome[seat]} />
            </dd>
          </div>
        ))}
      </dl>
    )
  );
}
