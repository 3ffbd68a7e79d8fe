import type { Pair, Seat } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/words";
import { type Match, winsOf } from "./match/match";
import type { Terms } from "./match/terms";

function lengthOf({ firstTo }: Terms): string {
  return firstTo === null ? t("Open-ended") : t("First to {goal}", { goal: firstTo });
}

/** Whatever sets a match apart from a plain one. */
function oddTermsOf({ attack, arrival, overflow, handicap }: Terms): string[] {
  return [
    attack === "bonus" && t("Bonus attacks"),
    arrival === "queued" && t("Queued arrival"),
    overflow === "trim" && t("Overflow trimmed"),
    handicap.some((rows) => rows > 0) && t("Handicap"),
  ].filter((term) => term !== false);
}

interface ScoreBarProps {
  readonly names: Pair<string>;
  readonly match: Match | null;
  /** Goes in the middle. */
  readonly children: ComponentChildren;
}

export function ScoreBar({ names, match, children }: ScoreBarProps): VNode {
  const player = (seat: Seat): VNode => (
    <p class="duo-name">
      <bdi translate={false}>{names[seat]}</bdi> {match && <b>{winsOf(match, seat)}</b>}
    </p>
  );
  return (
    <div class="duo-score">
      {player(0)}
      <div class="duo-middle">
        {match && <span class="caption">{lengthOf(match.terms)}</span>}
        {children}
      </div>
      {player(1)}
    </div>
  );
}

interface StartBarProps {
  readonly terms: Terms;
  readonly isReady: boolean;
  readonly onRules: () => void;
  readonly onStart: () => void;
}

export function StartBar({ terms, isReady, onRules, onStart }: StartBarProps): VNode {
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isReady) start.current?.focus();
  }, [isReady]);
  return (
    <div class="duo-start">
      <p class="muted">{[lengthOf(terms), ...oddTermsOf(terms)].join(" · ")}</p>
      <button type="button" class="button" onClick={onRules}>
        {t("Rules")}
      </button>
      <button type="button" class="button primary" ref={start} disabled={!isReady} onClick={onStart}>
        {t("verb|Start")}
      </button>
    </div>
  );
}
