import type { PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { RatingFigure } from "../../game/players/rating";
import { useOwnPlayer } from "../../game/players/use-own-player";
import { useUrls } from "../../game/site/site";

/** The quiet ways to what a regular has built up. */
export function OwnLinks({ rendered }: { readonly rendered: PlayerRecord | null }): VNode {
  const urls = useUrls();
  const player = useOwnPlayer(rendered);
  return (
    <nav class="home-links" aria-label="Players">
      {player && (
        <a href={urls.profile(player.id)}>
          Your profile
          {player.rating && (
            <>
              {" "}
              <RatingFigure {...player.rating} />
            </>
          )}
        </a>
      )}
      <a href={urls.leaderboard}>Leaderboard</a>
      <a href={urls.newTournament}>New tournament</a>
      <a href={urls.link()}>I already play on another device</a>
    </nav>
  );
}
