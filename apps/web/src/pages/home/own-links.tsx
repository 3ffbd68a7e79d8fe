import type { PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { RatingFigure } from "../../game/players/rating";
import { useOwnPlayer } from "../../game/players/use-own-player";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

/** The quiet ways to what a regular has built up. */
export function OwnLinks({ rendered }: { readonly rendered: PlayerRecord | null }): VNode {
  const urls = useUrls();
  const player = useOwnPlayer(rendered);
  return (
    <nav class="home-links" aria-label={t("Players")}>
      {player && (
        <a href={urls.profile(player.id)}>
          {t("Your profile")}
          {player.rating && (
            <>
              {" "}
              <RatingFigure {...player.rating} />
            </>
          )}
        </a>
      )}
      <a href={urls.leaderboard}>{t("Leaderboard")}</a>
      <a href={urls.newTournament}>{t("New tournament")}</a>
      <a href={urls.link()}>{t("I already play on another device")}</a>
    </nav>
  );
}
