import { ByteReader, ByteWriter } from "@shadowdrop/engine";
import type { RoomState } from "@shadowdrop/protocol";
import { ByteLog } from "../byte-log";
import { RELAY_LIMITS } from "../limits";
import type { Chunk, RoomLog, StoredRoom } from "./room-log";
import { type Sqlite, transaction } from "./sqlite";

const FOLD_AFTER_MS = 10_000;
/** Folding is spread over commits so that none is slow. */
const FOLDS_IN_A_COMMIT = 8;

/** A room's entries that are only in the journal so far. */
interface Tail {
  readonly first: number;
  last: number;
  readonly bytes: ByteLog;
  /** The journal row that holds the first of them. */
  readonly row: number;
  readonly since: number;
}

interface Group {
  readonly appends: [code: string, chunk: Chunk][];
  readonly done: Promise<void>;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  readonly cancelTimer: () => void;
}

const SQL = {
  create: "INSERT OR IGNORE INTO rooms (code, position, stored_at, snapshot) VALUES (?, ?, ?, ?)",
  snapshot: "SELECT snapshot FROM rooms WHERE code = ?",
  compact: "UPDATE rooms SET position = ?, stored_at = ?, snapshot = ? WHERE code = ?",
  reach:
    "SELECT max(position, coalesce((SELECT max(last) FROM chunks WHERE code = rooms.code), 0)) AS reach FROM rooms WHERE code = ?",
  stale: "SELECT code FROM rooms WHERE stored_at < ? AND code NOT IN (SELECT code FROM chunks)",
  remove: "DELETE FROM rooms WHERE code = ?",
  chunks: "SELECT first, last, bytes FROM chunks WHERE code = ? ORDER BY first",
  chunked: "SELECT DISTINCT code FROM chunks",
  addChunk: "INSERT INTO chunks (code, first, last, bytes) VALUES (?, ?, ?, ?)",
  dropChunks: "DELETE FROM chunks WHERE code = ? AND last <= ?",
  journal: "SELECT id, bytes FROM journal ORDER BY id",
  addRow: "INSERT INTO journal (id, bytes) VALUES (?, ?)",
  dropRows: "DELETE FROM journal WHERE id < ?",
} as const;

type Statements = Record<keyof typeof SQL, ReturnType<Sqlite["prepare"]>>;

/**
 * Room logs in SQLite. A commit appends one journal row for all rooms together, because a row for each would dirty
 * a page for each. Every few seconds a room's share is folded into one row of its own, and the journal is trimmed.
 */
export class SqliteLog implements RoomLog {
  private readonly sql: Statements;
  /** Oldest first, so the first one says how much of the journal is still needed. */
  private readonly tails = new Map<string, Tail>();
  private group: Group | null = null;
  private lastRow = 0;
  private trimmedBelow = 0;
  private committedAt = Number.NEGATIVE_INFINITY;

  /** `alongside` runs inside every commit. */
  constructor(
    private readonly sqlite: Sqlite,
    private readonly now: () => number,
    private readonly alongside: () => void = () => undefined,
  ) {
    this.sql = Object.fromEntries(
      Object.entries(SQL).map(([name, text]) => [name, sqlite.prepare(text)]),
    ) as Statements;
    this.recover();
  }

  async create(room: RoomState): Promise<boolean> {
    return this.sql.create.run(room.code, room.position, this.now(), JSON.stringify(room)).changes > 0;
  }

  async load(code: string): Promise<StoredRoom | null> {
    // A room that failed may have left an append waiting.
    if (this.group?.appends.some(([waiting]) => waiting === code)) this.commit();
    const row = this.sql.snapshot.get(code);
    if (!row) return null;
    const chunks = this.sql.chunks.all(code) as Chunk[];
    const tail = this.tails.get(code);
    if (tail) chunks.push({ first: tail.first, last: tail.last, bytes: tail.bytes.from(0).slice() });
    return { snapshot: JSON.parse(row.snapshot), chunks };
  }

  append(code: string, chunk: Chunk): Promise<void> {
    this.group ??= this.openGroup();
    this.group.appends.push([code, chunk]);
    return this.group.done;
  }

  async compact(room: RoomState): Promise<void> {
    const { code, position } = room;
    transaction(this.sqlite, () => {
      this.sql.compact.run(position, this.now(), JSON.stringify(room), code);
      this.sql.dropChunks.run(code, position);
    });
    if ((this.tails.get(code)?.last ?? 0) <= position) this.tails.delete(code);
  }

  async unfinished(): Promise<string[]> {
    return [...new Set([...this.sql.chunked.all().map((row) => row.code as string), ...this.tails.keys()])];
  }

  async expire(before: number, inUse: (code: string) => boolean): Promise<void> {
    const stale = this.sql.stale.all(before).filter(({ code }) => !inUse(code) && !this.tails.has(code));
    if (stale.length === 0) return;
    transaction(this.sqlite, () => {
      for (const { code } of stale) this.sql.remove.run(code);
      // The whole journal goes, or a new room that drew one of those codes could inherit its entries.
      this.fold(this.tails);
      this.trimJournal(this.lastRow + 1);
    });
    this.tails.clear();
  }

  /** Commits what is waiting, now. */
  commit(): void {
    const { group } = this;
    if (!group) return;
    this.group = null;
    group.cancelTimer();
    this.committedAt = this.now();
    try {
      this.write(group.appends);
      group.resolve();
    } catch (error) {
      group.reject(error);
    }
  }

  private openGroup(): Group {
    const waitMs = this.committedAt + RELAY_LIMITS.commitEveryMs - this.now();
    const timeout = waitMs > 0 ? setTimeout(() => this.commit(), waitMs) : undefined;
    const immediate = waitMs > 0 ? undefined : setImmediate(() => this.commit());
    let resolve = (): void => undefined;
    let reject = (_error: unknown): void => undefined;
    const done = new Promise<void>((resolved, rejected) => {
      resolve = resolved;
      reject = rejected;
    });
    const cancelTimer = (): void => (timeout ? clearTimeout(timeout) : clearImmediate(immediate));
    return { appends: [], done, resolve, reject, cancelTimer };
  }

  private write(appends: Group["appends"]): void {
    const row = this.lastRow + 1;
    const folding: [string, Tail][] = [];
    let neededFrom = row;
    for (const [code, tail] of this.tails) {
      if (folding.length === FOLDS_IN_A_COMMIT || this.committedAt - tail.since < FOLD_AFTER_MS) {
        neededFrom = tail.row;
        break;
      }
      folding.push([code, tail]);
    }
    transaction(this.sqlite, () => {
      this.sql.addRow.run(row, encodeRow(appends));
      this.fold(folding);
      this.trimJournal(neededFrom);
      this.alongside();
    });
    this.lastRow = row;
    for (const [code] of folding) this.tails.delete(code);
    for (const [code, chunk] of appends) this.extendTail(code, chunk, row);
  }

  private fold(tails: Iterable<[string, Tail]>): void {
    for (const [code, { first, last, bytes }] of tails) this.sql.addChunk.run(code, first, last, bytes.from(0));
  }

  private trimJournal(neededFrom: number): void {
    if (neededFrom > this.trimmedBelow) this.sql.dropRows.run(neededFrom);
    this.trimmedBelow = neededFrom;
  }

  private extendTail(code: string, { first, last, bytes }: Chunk, row: number): void {
    let tail = this.tails.get(code);
    if (!tail) {
      tail = { first, last, bytes: new ByteLog(), row, since: this.now() };
      this.tails.set(code, tail);
    }
    tail.last = last;
    tail.bytes.append(bytes);
  }

  private recover(): void {
    const reaches = new Map<string, number>();
    for (const { id, bytes } of this.sql.journal.all()) {
      this.lastRow = id;
      for (const [code, chunk] of decodeRow(bytes)) {
        const reach = reaches.get(code) ?? this.sql.reach.get(code)?.reach ?? Number.POSITIVE_INFINITY;
        reaches.set(code, reach);
        if (chunk.last > reach) this.extendTail(code, chunk, id);
      }
    }
  }
}

function encodeRow(appends: Group["appends"]): Uint8Array {
  const writer = new ByteWriter();
  for (const [code, { first, last, bytes }] of appends) {
    writer
      .varint(Number.parseInt(code, 36))
      .varint(first)
      .varint(last - first)
      .block(bytes);
  }
  return writer.finish();
}

function* decodeRow(row: Uint8Array): Generator<[string, Chunk]> {
  const reader = new ByteReader(row);
  while (reader.remaining > 0) {
    // A code is letters and digits and never starts with 0, so it is a number in base 36.
    const code = reader.varint().toString(36).toUpperCase();
    const first = reader.varint();
    yield [code, { first, last: first + reader.varint(), bytes: reader.block() }];
  }
}
