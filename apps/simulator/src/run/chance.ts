import { mulberry32 } from "@shadowdrop/engine";

/** The simulator's only source of chance. */
export class Chance {
  readonly uint32: () => number;

  constructor(seed: number) {
    this.uint32 = mulberry32(seed);
  }

  readonly fraction = (): number => this.uint32() / 2 ** 32;

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + (this.uint32() % (most - least + 1));
  }

  happens(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.uint32() % values.length] as Value;
  }
}
