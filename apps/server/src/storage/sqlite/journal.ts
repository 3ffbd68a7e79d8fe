import { ByteReader, ByteWriter } from "@shadowdrop/engine";
import { ByteLog, type Chunk } from "@shadowdrop/relay";

const SORT_AFTER_MS = 500;
const FOLD_AFTER_MS = 10_000;
/** Folding is spread over commits so that none is slow. */
const FOLDS_IN_A_COMMIT = 8;

export type Append = readonly [key: string, chunk: Chunk];

/** One commit, for all logs together. */
interface Row {
  readonly id: number;
  readonly bytes: Uint8Array;
  readonly at: number;
}

interface Snapshot {
  readonly log: number;
  readonly position: number;
}

/** A log's entries that are only in the journal so far. */
export interface Tail {
  readonly key: string;
  readonly first: number;
  last: number;
  readonly bytes: ByteLog;
  /** The row that holds the first of them, and its time. */
  readonly row: number;
  readonly since: number;
}

// A key is at most ten capitals and digits and never starts with 0, so it is a number in base 36.
function numberOf(key: string): number {
  return Number.parseInt(key, 36);
}

function keyOf(log: number): string {
  return log.toString(36).toUpperCase();
}

export function encodeRow(appends: readonly Append[]): Uint8Array {
  const writer = new ByteWriter();
  for (const [key, { first, last, bytes }] of appends) {
    writer
      .varint(numberOf(key))
      .varint(first)
      .varint(last - first)
      .block(bytes);
  }
  return writer.finish();
}

/**
 * What the journal table holds, by log. Rows are sorted into logs many at a time, because fetching a log's tail from
 * memory costs far more than adding to it.
 */
export class Journal {
  /** Oldest first. */
  private readonly sorted = new Map<number, Tail>();
  private unsorted: (Row | Snapshot)[] = [];
  private oldestUnsorted: Row | null = null;

  /** `reachOf` is the position up to which a log is stored elsewhere too. */
  constructor(rows: readonly Row[], reachOf: (key: string) => number) {
    const reaches = new Map<number, number>();
    const isNeeded = (log: number, last: number): boolean => {
      const reach = reaches.get(log) ?? reachOf(keyOf(log));
      reaches.set(log, reach);
      return last > reach;
    };
    for (const row of rows) this.sortRow(row, isNeeded);
  }

  add(row: Row): void {
    this.unsorted.push(row);
    this.oldestUnsorted ??= row;
    if (row.at - this.oldestUnsorted.at >= SORT_AFTER_MS) this.sort();
  }

  tails(): Tail[] {
    return [...this.sort().values()];
  }

  tailOf(key: string): Tail | undefined {
    return this.sort().get(numberOf(key));
  }

  /** The tails to fold now, and the oldest row that is needed once they are; null if none is. */
  due(now: number): { readonly folding: readonly Tail[]; readonly neededFrom: number | null } {
    const folding: Tail[] = [];
    for (const tail of this.sorted.values()) {
      if (folding.length === FOLDS_IN_A_COMMIT || now - tail.since < FOLD_AFTER_MS)
        return { folding, neededFrom: tail.row };
      folding.push(tail);
    }
    return { folding, neededFrom: this.oldestUnsorted?.id ?? null };
  }

  folded(tails: readonly Tail[]): void {
    for (const { key } of tails) this.sorted.delete(numberOf(key));
  }

  /** Lets go of a log's tail if a snapshot covers it. */
  covered(key: string, position: number): void {
    const snapshot = { log: numberOf(key), position };
    this.dropIfCovered(snapshot);
    if (this.oldestUnsorted) this.unsorted.push(snapshot);
  }

  private sort(): ReadonlyMap<number, Tail> {
    for (const item of this.unsorted) {
      if ("position" in item) this.dropIfCovered(item);
      else this.sortRow(item);
    }
    this.unsorted = [];
    this.oldestUnsorted = null;
    return this.sorted;
  }

  private sortRow(row: Row, isNeeded?: (log: number, last: number) => boolean): void {
    const reader = new ByteReader(row.bytes);
    while (reader.remaining > 0) {
      const log = reader.varint();
      const first = reader.varint();
      const last = first + reader.varint();
      const bytes = reader.block();
      if (isNeeded && !isNeeded(log, last)) continue;
      let tail = this.sorted.get(log);
      if (!tail) {
        tail = { key: keyOf(log), first, last, bytes: new ByteLog(), row: row.id, since: row.at };
        this.sorted.set(log, tail);
      }
      tail.last = last;
      tail.bytes.append(bytes);
    }
  }

  private dropIfCovered({ log, position }: Snapshot): void {
    if ((this.sorted.get(log)?.last ?? 0) <= position) this.sorted.delete(log);
  }
}
