import { type Pair, type Rules, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { ATTACK_OPTIONS } from "../board/attack-options";
import type { Option } from "./choice";

/** Every rule of a round, as a `Choice` offers it. */
export const RULE_CHOICES: { readonly [Key in keyof Rules]-?: readonly [legend: string, ...Option<Rules[Key]>[]] } = {
  attack: ["Attacks", ...ATTACK_OPTIONS],
  arrival: [
    "Arrival",
    ["instant", "Instant", "Rows that are sent to you rise at once."],
    ["queued", "Queued", "They wait on a meter, and a clear cancels them."],
  ],
  overflow: [
    "Overflow",
    ["keep", "Keep", "Cells lifted out of the well come back as you dig down."],
    ["trim", "Trim", "Cells lifted out of the well are gone for good."],
  ],
};

function countsUpTo(most: number, one: string, many: string): VNode[] {
  return Array.from({ length: most }, (_, index) => (
    <option key={index} value={index + 1}>
      {index + 1} {index === 0 ? one : many}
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
        <span class="caption">First to</span>
        <select value={value ?? 0} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
          <option value={0}>{unset}</option>
          {countsUpTo(LIMITS.firstTo, "round", "rounds")}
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
          <span class="caption">Handicap, {nameOf(seat)}</span>
          <select
            value={value[seat]}
            disabled={barred !== undefined}
            onChange={(event) => onChange(withSeat(value, seat, Number(event.currentTarget.value)))}
          >
            <option value={0}>None</option>
            {countsUpTo(LIMITS.handicapRows, "grey row", "grey rows")}
          </select>
        </label>
      ))}
      <p class="club-note">{barred ?? "Rows to dig out at the start of each round. They stay with the seat."}</p>
    </div>
  );
}
