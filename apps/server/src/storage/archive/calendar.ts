import type { Kysely } from "kysely";
import type { Database } from "./schema";

/** Older readings are thinned to about this far apart. */
const SPACING_MS = 6 * 3_600_000;

/** What the calendar said at a relay time. */
export interface Reading {
  readonly relayMs: number;
  readonly dateMs: number;
}

type Table = { calendar: { relay_ms: number; date_ms: number } };

/** A record of how the calendar has moved, which shows its jumps. All the nodes of a cluster keep it together. */
export class Calendar {
  private readonly db: Kysely<Table>;

  constructor(db: Database) {
    this.db = db as unknown as Kysely<Table>;
  }

  /** Adds a reading, and resolves to all of them up to that one. */
  async note(now: Reading): Promise<Reading[]> {
    const earlier = await this.db
      .selectFrom("calendar")
      .select(["relay_ms as relayMs", "date_ms as dateMs"])
      .where("relay_ms", "<", now.relayMs)
      .orderBy("relay_ms")
      .execute();
    await this.db
      .insertInto("calendar")
      .values({ relay_ms: now.relayMs, date_ms: now.dateMs })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const [before, last] = earlier.slice(-2);
    const isInOrder = before && last && before.dateMs <= last.dateMs && last.dateMs <= now.dateMs;
    if (isInOrder && now.dateMs - before.dateMs <= SPACING_MS)
      await this.db.deleteFrom("calendar").where("relay_ms", "=", last.relayMs).execute();
    return [...earlier, now];
  }
}
