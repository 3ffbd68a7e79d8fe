/** How far from its centre an axis counts as pushed. */
const THRESHOLD = 0.55;
const CENTRE = 0.15;
/** A trigger only passes through the centre, so an axis that stays there this long is a stick. */
const SETTLE_MS = 200;
/** A hat gives its eight directions as even steps from -1 to 1, and rests beyond them. */
const HAT_REST = 1.1;

export type End = -1 | 0 | 1;

export function endOf(value: number): End {
  return value > THRESHOLD ? 1 : value < -THRESHOLD ? -1 : 0;
}

/** One axis of a gamepad. Browsers do not say whether it is a stick, a trigger or a hat, so its values must. */
export class PadAxis {
  /** Whether it has only ever been off or fully on, as half of a direction pad is. */
  isDigital = true;
  isHat = false;
  private restingEnd: End;
  private hasSprungBack = false;
  private centredAt: number | null = null;

  /** `value` is what it reads untouched. */
  constructor(private value: number) {
    this.restingEnd = endOf(value);
  }

  read(value: number, nowMs: number): void {
    const isCentred = Math.abs(value) < CENTRE;
    this.isHat ||= value > HAT_REST;
    this.isDigital &&= isCentred || Math.abs(value) > 1 - CENTRE;
    this.hasSprungBack ||= isCentred && endOf(this.value) !== 0;
    // A trigger may read 0 until it is first pulled, and shows where it rests only when it is let go.
    if (!this.hasSprungBack && this.pushed === 1 && endOf(value) === -1) this.restingEnd = -1;
    this.centredAt = isCentred ? (this.centredAt ?? nowMs) : null;
    if (nowMs - (this.centredAt ?? nowMs) >= SETTLE_MS) this.restingEnd = 0;
    this.value = value;
  }

  /** The end that someone is pushing it to. */
  get pushed(): End {
    const end = endOf(this.value);
    return this.isHat || end === this.restingEnd ? 0 : end;
  }

  /** Where a hat points, in eighths of a turn clockwise from up. */
  get heading(): number | null {
    const steps = (this.value + 1) * 3.5;
    const nearest = Math.round(steps);
    return this.isHat && nearest >= 0 && nearest < 8 && Math.abs(steps - nearest) < 0.2 ? nearest : null;
  }
}
