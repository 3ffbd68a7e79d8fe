import { type Pair, type Rules, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { attackOptions } from "../board/attack-options";
import type { Option } from "./choice";

/** Every rule of a round, as a `Choice` offers it. */
export const ruleChoices = (): {
  readonly [Key in keyof Rules]-?: readonly [legend: string, ...Option<Rules[Key]>[]];
} => ({
  attack: [t("Attacks"), ...attackOptions()],
  arrival: [
    t("of sent rows|Arrival"),
    ["instant", t("Instant"), t("Rows that are sent to you rise at once.")],
    ["queued", t("Queued"), t("They wait on a meter, and a clear cancels them.")],
  ],
  overflow: [
    t("Overflow"),
    ["keep", t("overflow|Keep"), t("Cells lifted out of the well come back as you dig down.")],
    ["trim", t("overflow|Trim"), t("Cells lifted out of the well are gone for good.")],
  ],
});

function countsUpTo(most: number, print: (count: number) => string): VNode[] {
  return Array.from({ length: most }, (_, index) => (
    <option key={index} value={index + 1}>
      {print(index + 1)}
    </option>
  ));
}

interface FirstToProps {
  readonly value: number | null;
  /** The name of the option that sets no number. */
  readonly unset: string;
  readonly note: string;
  readonly onChange: (firstTo: number | null) => void;
}

export function FirstTo({ value, unset, note, onChange }: FirstToProps): VNode {
  return (
    <div class="club-pair">
      <label class="field">
        <span class="caption">{t("First to")}</span>
        <select value={value ?? 0} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
          <option value={0}>{unset}</option>
          {countsUpTo(LIMITS.firstTo, (rounds) => t("{rounds, plural, one {# round} other {# rounds}}", { rounds }))}
        </select>
      </label>
      <p class="club-note beside">{note}</p>
    </div>
  );
}

interface HandicapsProps {
  readonly value: Pair<number>;
  readonly nameOf: (seat: Seat) => string;
  /** Why there can be none. */
  readonly barred?: string;
  readonly onChange: (handicap: Pair<number>) => void;
}

export function Handicaps({ value, nameOf, barred, onChange }: HandicapsProps): VNode {
  return (
    <div class="club-pair">
      {SEATS.map((seat) => (
        <label key={seat} class="field">
          <span class="caption">{t("Handicap, {name}", { name: nameOf(seat) })}</span>
          <select
            value={value[seat]}
            disabled={barred !== undefined}
            onChange={(event) => onChange(withSeat(value, seat, Number(event.currentTarget.value)))}
          >
            <option value={0}>{t("None")}</option>
            {countsUpTo(LIMITS.handicapRows, (rows) =>
              t("{rows, plural, one {# grey row} other {# grey rows}}", { rows }),
            )}
          </select>
        </label>
      ))}
      <p class="club-note">{barred ?? t("Rows to dig out at the start of each round. They stay with the seat.")}</p>
    </div>
  );
}
