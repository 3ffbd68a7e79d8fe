/** A table's stage, and its number there. Both count from 1. */
export interface TablePlace {
  readonly stage: number;
  readonly table: number;
}
