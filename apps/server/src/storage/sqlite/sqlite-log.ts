import { type Chunk, type LogStore, RELAY_LIMITS, type Snapshot, type StoredLog } from "@shadowdrop/relay";
import { Batcher } from "../batcher";
import { Timing } from "../timing";
import { type Append, encodeRow, Journal, type Tail } from "./journal";
import type { WriteFailure } from "./queries";
import { type Sqlite, transaction } from "./sqlite";

/** The appends of one commit. They succeed or fail together, and so share a promise. */
class Group {
  readonly appends: Append[] = [];
  resolve!: () => void;
  reject!: (error: unknown) => void;
  readonly stored = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));
}

/** It may append. */
type Work = () => void;

/** The table `rooms` holds every kind of logged thing, and a `code` column holds its key. */
const SQL = {
  create: "INSERT OR IGNORE INTO rooms (code, position, stored_at, snapshot) VALUES (?, ?, ?, ?)",
  snapshot: "SELECT snapshot FROM rooms WHERE code = ?",
  compact: "UPDATE rooms SET position = ?, stored_at = ?, snapshot = ? WHERE code = ?",
  reach:
    "SELECT max(position, coalesce((SELECT max(last) FROM chunks WHERE code = rooms.code), 0)) AS reach FROM rooms WHERE code = ?",
  stale: "SELECT code AS key FROM rooms WHERE stored_at < ? AND code NOT IN (SELECT code FROM chunks)",
  remove: "DELETE FROM rooms WHERE code = ?",
  chunks: "SELECT first, last, bytes FROM chunks WHERE code = ? ORDER BY first",
  chunked: "SELECT DISTINCT code AS key FROM chunks",
  addChunk: "INSERT INTO chunks (code, first, last, bytes) VALUES (?, ?, ?, ?)",
  dropChunks: "DELETE FROM chunks WHERE code = ? AND last <= ?",
  journal: "SELECT id, bytes FROM journal ORDER BY id",
  addRow: "INSERT INTO journal (id, bytes) VALUES (?, ?)",
  dropRows: "DELETE FROM journal WHERE id < ?",
} as const;

type Statements = Record<keyof typeof SQL, ReturnType<Sqlite["prepare"]>>;

/**
 * Logs in SQLite. A commit appends one journal row for all of them together, because a row for each would dirty
 * a page for each. Every few seconds each one's share is folded into one row of its own, and the journal is trimmed.
 */
export class SqliteLog implements LogStore {
  readonly commitTime = new Timing();
  private readonly sql: Statements;
  private readonly journal: Journal;
  private readonly waiting: Batcher<Work>;
  private open: Group | null = null;
  private lastRow: number;
  private trimmedBelow = 0;

  /** `alongside` runs inside every commit. */
  constructor(
    private readonly sqlite: Sqlite,
    private readonly now: () => number,
    private readonly alongside: () => void = () => undefined,
    private readonly failed: WriteFailure = (error) => error,
  ) {
    this.waiting = new Batcher(RELAY_LIMITS.commitEveryMs, (waiting) => this.commit(waiting), now);
    this.sql = Object.fromEntries(
      Object.entries(SQL).map(([name, text]) => [name, sqlite.prepare(text)]),
    ) as Statements;
    const rows = this.sql.journal.all().map(({ id, bytes }) => ({ id, bytes, at: now() }));
    this.lastRow = rows.at(-1)?.id ?? 0;
    this.journal = new Journal(rows, (key) => this.sql.reach.get(key)?.reach ?? Number.POSITIVE_INFINITY);
  }

  async create(key: string, { position, text }: Snapshot): Promise<boolean> {
    let isNew = false;
    this.transact(() => {
      isNew = this.sql.create.run(key, position, this.now(), text).changes > 0;
    });
    return isNew;
  }

  async load(key: string): Promise<StoredLog | null> {
    // An append that is waiting must not land after the log has been read without it.
    this.waiting.flush();
    const row = this.sql.snapshot.get(key);
    if (!row) return null;
    const chunks = this.sql.chunks.all(key) as Chunk[];
    const tail = this.journal.tailOf(key);
    if (tail) chunks.push({ first: tail.first, last: tail.last, bytes: tail.bytes.from(0).slice() });
    return { snapshot: row.snapshot, chunks };
  }

  append(key: string, chunk: Chunk): Promise<void> {
    if (!this.open) {
      this.open = new Group();
      // So that there is a commit, if none is on its way.
      this.waiting.add(() => undefined);
    }
    this.open.appends.push([key, chunk]);
    return this.open.stored;
  }

  /** Runs `work` at the start of the next commit, which takes in whatever it appends. */
  readonly beforeCommit = (work: Work): void => this.waiting.add(work);

  async compact(key: string, { position, text }: Snapshot): Promise<void> {
    this.transact(() => {
      this.sql.compact.run(position, this.now(), text, key);
      this.sql.dropChunks.run(key, position);
    });
    this.journal.covered(key, position);
  }

  async unfinished(): Promise<string[]> {
    return [...new Set([...this.sql.chunked.all(), ...this.journal.tails()].map(({ key }) => key as string))];
  }

  async expire(before: number, inUse: (key: string) => boolean): Promise<void> {
    const stale = this.sql.stale.all(before).filter(({ key }) => !inUse(key) && !this.journal.tailOf(key));
    if (stale.length === 0) return;
    const tails = this.journal.tails();
    this.transact(() => {
      for (const { key } of stale) this.sql.remove.run(key);
      // The whole journal goes, or a new log under one of those keys could inherit its entries.
      this.fold(tails);
      this.trimJournal(this.lastRow + 1);
    });
    this.journal.folded(tails);
  }

  private commit(first: readonly Work[]): void {
    for (let waiting = first; waiting.length > 0; waiting = this.waiting.take()) for (const work of waiting) work();
    const group = this.open;
    if (!group) return;
    this.open = null;
    try {
      const stop = this.commitTime.start();
      this.write(group.appends);
      stop?.();
      group.resolve();
    } catch (error) {
      group.reject(error);
    }
  }

  private write(appends: readonly Append[]): void {
    const row = { id: this.lastRow + 1, bytes: encodeRow(appends), at: this.now() };
    const { folding, neededFrom } = this.journal.due(row.at);
    this.transact(() => {
      this.sql.addRow.run(row.id, row.bytes);
      this.fold(folding);
      this.trimJournal(neededFrom ?? row.id);
      this.alongside();
    });
    this.lastRow = row.id;
    this.journal.folded(folding);
    this.journal.add(row);
  }

  private transact(work: () => void): void {
    try {
      transaction(this.sqlite, work);
    } catch (error) {
      // Any trimming was undone too.
      this.trimmedBelow = 0;
      throw this.failed(error);
    }
  }

  private fold(tails: readonly Tail[]): void {
    for (const { key, first, last, bytes } of tails) this.sql.addChunk.run(key, first, last, bytes.from(0));
  }

  private trimJournal(neededFrom: number): void {
    if (neededFrom > this.trimmedBelow) this.sql.dropRows.run(neededFrom);
    this.trimmedBelow = neededFrom;
  }
}
