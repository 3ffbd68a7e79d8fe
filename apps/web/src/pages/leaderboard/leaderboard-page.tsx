import type { Leaderboard, PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { LISTING } from "../../game/players/listing";
import { PlayerLink } from "../../game/players/player-link";
import { RatingFigure } from "../../game/players/rating";
import { useOwnPlayer } from "../../game/players/use-own-player";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { BoardTabs } from "../../game/times/board-tabs";

export interface LeaderboardData extends Leaderboard {
  readonly viewer: PlayerRecord;
}

function Ranking({ players, viewerId }: Leaderboard & { readonly viewerId: string | undefined }): VNode {
  return (
    <table class="best-players" aria-labelledby="leaderboard-title">
      <thead>
        <tr class="caption">
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col">Rating</th>
          <th scope="col">Rounds</th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ id, name, rating }, index) => (
          <tr key={id} aria-current={id === viewerId || undefined}>
            <td>
              <b>{index + 1}</b>
            </td>
            <th scope="row">
              <PlayerLink id={id} name={name} /> {id === viewerId && <small>you</small>}
            </th>
            <td>
              <RatingFigure {...rating} />
            </td>
            <td class="muted">{rating.rounds}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Where the viewer stands, which may be far down the page or not on it. */
function OwnPlace({ viewer: { id, rating }, players }: LeaderboardData): VNode {
  const rank = players.findIndex((player) => player.id === id) + 1;
  return (
    <p class="own-place">
      <span>
        {rating ? (
          <>
            You are {rank > 0 ? `number ${rank}` : "not listed"}, at <RatingFigure {...rating} />
          </>
        ) : (
          "You have no rating yet"
        )}
      </span>
      <a href={useUrls().profile(id)}>{rank > 0 ? "Your profile" : rating ? "What you need" : "How to get one"}</a>
    </p>
  );
}

export function LeaderboardPage({ page }: { readonly page: LeaderboardData }): VNode {
  const { players } = page;
  const viewer = useOwnPlayer(page.viewer);
  return (
    <GameFrame class="leaderboard">
      <h1 id="leaderboard-title">Leaderboard</h1>
      <BoardTabs current="rating" />
      <p class="muted">
        The best {LISTING.places} of those whose rating is not provisional (a deviation under {LISTING.deviationUnder}),
        who have met at least {LISTING.opponents} opponents, and who played a rated round in the last {LISTING.days}{" "}
        days.
      </p>
      {viewer && <OwnPlace viewer={viewer} players={players} />}
      {players.length > 0 ? (
        <Ranking players={players} viewerId={viewer?.id} />
      ) : (
        <p class="empty-note">
          <b>Nobody is listed yet</b>
          <span class="muted">The first place is free. Every quick match is rated.</span>
        </p>
      )}
    </GameFrame>
  );
}
