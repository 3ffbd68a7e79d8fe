import type { PlayerRecord, Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { RatingFigure } from "../../game/players/rating";
import { useUrls } from "../../game/site/site";
import { numeral, t } from "../../ui/words";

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
        <p class="caption">{isOwn ? t("Your profile") : t("Player")}</p>
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <p class="row">
          <a href={urls.leaderboard}>
            {rank === null ? t("Leaderboard") : t("Number {rank} on the leaderboard", { rank })}
          </a>
          {isOwn && <a href={urls.devices}>{t("Use on another device")}</a>}
        </p>
      </div>
      {rating && (
        <div class="identity-rating">
          <p>
            <span class="visually-hidden">{t("Rating")} </span>
            <RatingFigure {...rating} />
          </p>
          <p class="muted">
            {rating.provisional
              ? t("Provisional, deviation {deviation}", { deviation: Math.floor(rating.deviation) })
              : t("of a rating|Deviation {deviation}", { deviation: Math.floor(rating.deviation) })}
            <br />
            {t("{rounds, plural, one {# rated round} other {# rated rounds}}", { rounds: rating.rounds })}
          </p>
        </div>
      )}
    </header>
  );
}

/** Takes the player's record against the viewer, and tells it from the viewer's side. */
export function HeadToHead({ won, lost, drawn }: NonNullable<Profile["record"]>): VNode {
  const shares = [
    { kind: "yours", label: t("label of a number of rounds|You won"), count: lost, from: 0 },
    { kind: "drawn", label: t("Drawn"), count: drawn, from: lost },
    { kind: "theirs", label: t("label of a number of rounds|They won"), count: won, from: lost + drawn },
  ].filter(({ kind, count }) => count > 0 || kind !== "drawn");
  return (
    <section class="panel head-to-head" aria-labelledby="record-title">
      <h2 id="record-title">{t("Against you")}</h2>
      <dl>
        {shares.map(({ kind, label, count }) => (
          <div key={kind} class={kind}>
            <dt>{label}</dt>
            <dd>{numeral(count)}</dd>
          </div>
        ))}
      </dl>
      <svg viewBox={`0 0 ${won + lost + drawn} 1`} preserveAspectRatio="none" aria-hidden="true">
        {shares.map(({ kind, count, from }) => (
          <rect key={kind} class={kind} x={from} width={count} height="1" />
        ))}
      </svg>
      <p class="muted">{t("All your rounds together, rated or not.")}</p>
    </section>
  );
}
