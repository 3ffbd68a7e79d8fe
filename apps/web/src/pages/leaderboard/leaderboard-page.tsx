import type { Leaderboard, PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { LISTING } from "../../game/players/listing";
import { PlayerLink } from "../../game/players/player-link";
import { RatingFigure } from "../../game/players/rating";
import { useOwnPlayer } from "../../game/players/use-own-player";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { BoardTabs } from "../../game/times/board-tabs";
import { numeral, rich, t } from "../../ui/words";

export interface LeaderboardData extends Leaderboard {
  readonly viewer: PlayerRecord;
}

function Ranking({ players, viewerId }: Leaderboard & { readonly viewerId: string | undefined }): VNode {
  return (
    <table class="best-players" aria-labelledby="leaderboard-title">
      <thead>
        <tr class="caption">
          <th scope="col">{t("Rank")}</th>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("Rating")}</th>
          <th scope="col">{t("Rounds")}</th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ id, name, rating }, index) => (
          <tr key={id} aria-current={id === viewerId || undefined}>
            <td>
              <b>{index + 1}</b>
            </td>
            <th scope="row">
              <PlayerLink id={id} name={name} /> {id === viewerId && <small>{t("after a name|you")}</small>}
            </th>
            <td>
              <RatingFigure {...rating} />
            </td>
            <td class="muted">{numeral(rating.rounds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Where the viewer stands, which may be far down the page or not on it. */
function OwnPlace({ viewer: { id, rating }, players }: LeaderboardData): VNode {
  const rank = players.findIndex((player) => player.id === id) + 1;
  const figure = rating && <RatingFigure {...rating} />;
  return (
    <p class="own-place">
      <span>
        {!figure
          ? t("You have no rating yet")
          : rank > 0
            ? rich("You are number {rank}, at {rating}", { rank, rating: figure })
            : rich("You are not listed, at {rating}", { rating: figure })}
      </span>
      <a href={useUrls().profile(id)}>
        {rank > 0 ? t("Your profile") : rating ? t("What you need") : t("How to get one")}
      </a>
    </p>
  );
}

export function LeaderboardPage({ page }: { readonly page: LeaderboardData }): VNode {
  const { players } = page;
  const viewer = useOwnPlayer(page.viewer);
  return (
    <GameFrame class="leaderboard">
      <h1 id="leaderboard-title">{t("Leaderboard")}</h1>
      <BoardTabs current="rating" />
      <p class="muted">
        {t(
          "The best {places} of those whose rating is not provisional (a deviation under {limit}), who have met at least {opponents} opponents, and who played a rated round in the last {days} days.",
          { places: LISTING.places, limit: LISTING.deviationUnder, opponents: LISTING.opponents, days: LISTING.days },
        )}
      </p>
      {viewer && <OwnPlace viewer={viewer} players={players} />}
      {players.length > 0 ? (
        <Ranking players={players} viewerId={viewer?.id} />
      ) : (
        <p class="empty-note">
          <b>{t("Nobody is listed yet")}</b>
          <span class="muted">{t("The first place is free. Every quick match is rated.")}</span>
        </p>
      )}
    </GameFrame>
  );
}
