import type { Review } from "@shadowdrop/bot";
import type { VNode } from "preact";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import { t } from "../../ui/words";
import { Boards } from "../board/boards";
import type { Loaded } from "../replay-file/load";
import { MistakePicker } from "./mistake-picker";
import { MistakeView } from "./mistake-view";
import { ReviewChart } from "./review-chart";
import { ReviewFigures } from "./review-figures";
import { openingSpot, type Spot } from "./spot";
import { type Reviewing, useReview } from "./use-review";

export interface ReviewScreenProps extends Loaded {
  /** The players' names and their boards' labels, by seat. */
  readonly names: readonly string[];
  readonly labels: readonly string[];
  /** The seat that is listed first. */
  readonly front: number;
  /** Null opens the front player's costliest mistake. The caller keeps it, so that it outlasts a practice game. */
  readonly spot: Spot | null;
  readonly onSpot: (spot: Spot) => void;
  readonly onTry: (spot: Spot) => void;
  /** Goes back to the replay: to this spot, if there is one. */
  readonly onClose: (spot?: Spot) => void;
}

interface WaitProps {
  readonly reviewing: Exclude<Reviewing, { phase: "done" }>;
  readonly onCancel: () => void;
}

function Wait({ reviewing, onCancel }: WaitProps): VNode {
  return (
    <div class="review-wait column">
      <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {t("Reviewing…")}
      </h1>
      {reviewing.phase === "working" ? (
        <>
          <progress aria-label={t("Reviewed so far")} value={reviewing.share} />
          <p class="muted">
            {t("The strongest bot is judging each placement: {percent}%", {
              percent: Math.floor(100 * reviewing.share),
            })}
          </p>
        </>
      ) : (
        <>
          <Problem text={t("The review could not be run. Check your connection and try again.")} />
          <button type="button" class="button primary" onClick={reviewing.retry}>
            {t("Try again")}
          </button>
        </>
      )}
      <button type="button" class="button" onClick={onCancel}>
        {t("Cancel")}
      </button>
    </div>
  );
}

function Findings(props: ReviewScreenProps & { readonly review: Review }): VNode {
  const { review, seekable, names, labels, front, onSpot, onTry, onClose } = props;
  const spot = props.spot ?? openingSpot(review, front);
  const seats = names.length > 1 ? [front, 1 - front] : [front];
  const boards = seekable.boardsAt(spot.timeMs);
  return (
    <div class="review">
      <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1} class="visually-hidden">
        {t("Review")}
      </h1>
      <ReviewChart review={review} names={names} front={front} spot={spot} onSpot={onSpot} />
      <MistakePicker review={review} names={names} seats={seats} spot={spot} onSpot={onSpot} />
      <div class="review-stage">
        {spot.mistake ? (
          <MistakeView mistake={spot.mistake} />
        ) : (
          <Boards
            front={boards[front] ?? null}
            back={boards[1 - front] ?? null}
            labels={{ front: labels[front] ?? "", back: labels[1 - front] }}
            sideBySide
          />
        )}
      </div>
      <div class="viewer-actions">
        <button type="button" class="button" onClick={() => onClose()}>
          {t("Back")}
        </button>
        <button type="button" class="button primary" onClick={() => onTry(spot)}>
          {t("Try it from here")}
        </button>
        <button type="button" class="button" onClick={() => onClose(spot)}>
          {t("Watch")}
        </button>
      </div>
      <section class="panel column review-panel" aria-label={t("Figures")}>
        <p class="muted">
          {t(
            "This is a bot's judgement, not the last word. It looks a few pieces ahead, and a new hole costs about 1.",
          )}
        </p>
        <ReviewFigures review={review} names={names} seats={seats} />
      </section>
    </div>
  );
}

/** A replay's review, or the wait for it. Fills a parent that has a height. */
export function ReviewScreen(props: ReviewScreenProps): VNode {
  const reviewing = useReview(props.replay);
  return reviewing.phase === "done" ? (
    <Findings {...props} review={reviewing.review} />
  ) : (
    <Wait reviewing={reviewing} onCancel={() => props.onClose()} />
  );
}
