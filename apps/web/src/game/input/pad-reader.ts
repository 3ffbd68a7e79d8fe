import { endOf, PadAxis } from "./pad-axis";

export type PadState = Pick<Gamepad, "mapping" | "axes"> & {
  readonly buttons: readonly { readonly pressed: boolean }[];
};

const [UP, DOWN, LEFT, RIGHT] = ["Pad12", "Pad13", "Pad14", "Pad15"];
const HAT_HEADINGS = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];

/** The codes of each axis's negative and positive end. The stick has no up, where a slip would drop the piece. */
type Directions = readonly (readonly (string | undefined)[])[];
const STICK: Directions = [
  [LEFT, RIGHT],
  [undefined, DOWN],
];
const DIRECTION_PAD: Directions = [
  [LEFT, RIGHT],
  [UP, DOWN],
];

/** The standard mapping promises two sticks that rest in the centre. */
const STICK_AXES = 4;

/** Follows one gamepad, and tells which of its controls someone is holding. */
export class PadReader {
  private axes: PadAxis[] = [];
  /** Buttons that have read as pressed all along, as a switch or an unwired contact does. */
  private stuck: boolean[] = [];
  private hasReported = false;

  /** Codes such as `Pad0` for a button or direction, and `PadAxis3+` for an end of any other axis. */
  held(pad: PadState, nowMs: number): string[] {
    const isStandard = pad.mapping !== "";
    if (!this.hasReported) this.takeAsResting(pad, isStandard);
    for (const [index, axis] of this.axes.entries()) axis.read(pad.axes[index] ?? 0, nowMs);
    this.stuck = pad.buttons.map(({ pressed }, index) => pressed && (this.stuck[index] ?? !isStandard));
    const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed && !this.stuck[index] ? `Pad${index}` : []));
    return [...buttons, ...this.directions(isStandard)];
  }

  /** A pad may read all zeros until its first report, in which several axes jump at once to where they rest. */
  private takeAsResting({ axes }: PadState, isStandard: boolean): void {
    if (this.axes.length === 0 || axes.filter(endOf).length > 1)
      this.axes = axes.map((value, index) => new PadAxis(isStandard && index < STICK_AXES ? 0 : value));
    this.hasReported = axes.some((value) => value !== 0);
  }

  private directions(isStandard: boolean): string[] {
    const { axes } = this;
    // Linux gives a direction pad as the last two axes, and other systems as one hat.
    const padAt = axes.length - DIRECTION_PAD.length;
    const endsInPad =
      !isStandard &&
      axes.length > STICK_AXES &&
      !axes.some(({ isHat }) => isHat) &&
      axes.slice(padAt).every(({ isDigital }) => isDigital);
    return axes.flatMap(({ heading, pushed }, index) => {
      if (heading !== null) return HAT_HEADINGS[heading] ?? [];
      if (pushed === 0) return [];
      const ends = STICK[index] ?? (endsInPad ? DIRECTION_PAD[index - padAt] : undefined);
      return ends?.[pushed < 0 ? 0 : 1] ?? `PadAxis${index}${pushed < 0 ? "-" : "+"}`;
    });
  }
}
