import type { Review } from "@shadowdrop/bot";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { printDuration } from "../summary/figures";
import type { Spot } from "./spot";
import { costOf } from "./wording";

interface MistakePickerProps {
  readonly review: Review;
  readonly names: readonly string[];
  /** In the order to list them. The first is in front. */
  readonly seats: readonly number[];
  readonly spot: Spot;
  readonly onSpot: (spot: Spot) => void;
}

/** A row of buttons for each player. Its name is also the key to that player's marks on the chart. */
export function MistakePicker({ review, names, seats, spot, onSpot }: MistakePickerProps): VNode {
  return (
    <div class="mistake-picker">
      {seats.map((seat, place) => {
        const mistakes = review.players[seat]?.mistakes ?? [];
        const isSolo = seats.length === 1;
        return (
          <fieldset key={seat} aria-label={isSolo ? t("Mistakes") : t("Mistakes: {name}", { name: names[seat] ?? "" })}>
            <bdi class={place === 0 ? "own" : "other"}>{isSolo ? t("Mistakes") : names[seat]}</bdi>
            {mistakes.length === 0 && <span class="muted no-mistakes">{t("No mistakes found")}</span>}
            {mistakes.map((mistake) => (
              <button
                key={mistake.pieceNumber}
                type="button"
                class="button small"
                aria-label={t("{time}, piece {number}, {cost}", {
                  time: printDuration(mistake.timeMs),
                  number: mistake.pieceNumber,
                  cost: costOf(mistake),
                })}
                aria-pressed={mistake === spot.mistake}
                onClick={() => onSpot({ seat, timeMs: mistake.timeMs, mistake })}
              >
                {printDuration(mistake.timeMs)}
              </button>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}
