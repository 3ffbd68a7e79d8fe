import { mergeProgress, PROGRESS_LIMITS, type Progress, type Tally } from "@shadowdrop/protocol";
import { fieldsOf } from "../storage/storage";
import { versioned } from "../storage/versioned";

const ladder = versioned("ladder", []);
/** A key of its own, which a page of the first release reads and writes too. */
const bests = versioned("bests", []);

/** A browser's copy of its player's progress. */
export interface Copy {
  readonly progress: Progress;
  /** The id of the tally in which this browser counts, from its first game on. */
  readonly own: string | null;
  /** Whether a server has had all of it. */
  readonly isSent: boolean;
}

function isTallyId(id: unknown): id is string {
  return typeof id === "string" && PROGRESS_LIMITS.tallyId.test(id);
}

/** Zero for anything that the server would refuse. */
function wholeUpTo(most: number, value: unknown): number {
  return typeof value === "number" && value > 0 && value <= most ? Math.round(value) : 0;
}

function countsOf(stored: unknown): number[] {
  return Array.isArray(stored) ? stored.map((count) => wholeUpTo(PROGRESS_LIMITS.games, count)) : [];
}

function talliesOf(stored: unknown): Tally[] {
  return (Array.isArray(stored) ? stored : [])
    .map(fieldsOf)
    .flatMap(({ id, won, lost }) => (isTallyId(id) ? { id, won: countsOf(won), lost: countsOf(lost) } : []));
}

/** Whatever part of storage is sound. */
export function readCopy(): Copy {
  const { tallies, own, isSent } = ladder.read();
  const marks = Object.entries(bests.read()).map(([mode, mark]) => [mode, wholeUpTo(Number.MAX_SAFE_INTEGER, mark)]);
  return {
    progress: mergeProgress({
      tallies: talliesOf(tallies),
      bests: Object.fromEntries(marks.filter(([, mark]) => mark)),
    }),
    own: isTallyId(own) ? own : null,
    isSent: isSent === true,
  };
}

export function writeCopy({ progress, own, isSent }: Copy): void {
  // The best of a mode that only a newer build knows stays.
  bests.write({ ...bests.read(), ...progress.bests });
  ladder.write({ tallies: progress.tallies, own, isSent });
}

export function eraseCopy(): void {
  bests.write(null);
  ladder.write(null);
}

/** What another tab's write did to the copy, if anything. */
export function changeBy({ key, newValue }: StorageEvent): "written" | "erased" | null {
  if (key !== null && !/:(ladder|bests)\b/.test(key)) return null;
  return newValue === null || newValue === "null" ? "erased" : "written";
}
