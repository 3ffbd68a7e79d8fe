import type { PlayerRecord, Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { RatingFigure } from "../../game/players/rating";
import { useUrls } from "../../game/site/site";

interface IdentityProps {
  readonly player: PlayerRecord;
  readonly isOwn: boolean;
  readonly rank: number | null;
}

/** The name and the rating. */
export function Identity({ player: { name, rating }, isOwn, rank }: IdentityProps): VNode {
  const urls = useUrls();
  return (
    <header class="identity">
      <div>
        <p class="caption">{isOwn ? "Your profile" : "Player"}</p>
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <p class="row">
          <a href={urls.leaderboard}>{rank === null ? "Leaderboard" : `Number ${rank} on the leaderboard`}</a>
          {isOwn && <a href={urls.devices}>Use on another device</a>}
        </p>
      </div>
      {rating && (
        <div class="identity-rating">
          <p>
            <span class="visually-hidden">Rating </span>
            <RatingFigure {...rating} />
          </p>
          <p class="muted">
            {rating.provisional ? "Provisional, deviation" : "Deviation"} {Math.floor(rating.deviation)}
            <br />
            {rating.rounds} rated {rating.rounds === 1 ? "round" : "rounds"}
          </p>
        </div>
      )}
    </header>
  );
}

/** Takes the player's record against the viewer, and tells it from the viewer's side. */
export function HeadToHead({ won, lost, drawn }: NonNullable<Profile["record"]>): VNode {
  const shares = [
    { kind: "yours", label: "You won", count: lost, from: 0 },
    { kind: "drawn", label: "Drawn", count: drawn, from: lost },
    { kind: "theirs", label: "They won", count: won, from: lost + drawn },
  ].filter(({ kind, count }) => count > 0 || kind !== "drawn");
  return (
    <section class="panel head-to-head" aria-labelledby="record-title">
      <h2 id="record-title">Against you</h2>
      <dl>
        {shares.map(({ kind, label, count }) => (
          <div key={kind} class={kind}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <svg viewBox={`0 0 ${won + lost + drawn} 1`} preserveAspectRatio="none" aria-hidden="true">
        {shares.map(({ kind, count, from }) => (
          <rect key={kind} class={kind} x={from} width={count} height="1" />
        ))}
      </svg>
      <p class="muted">All your rounds together, rated or not.</p>
    </section>
  );
}
