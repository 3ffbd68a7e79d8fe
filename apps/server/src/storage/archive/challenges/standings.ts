import type { ChallengeBoard, ChallengeDay, ChallengeEntry, OwnStanding } from "@shadowdrop/protocol";
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { nameOf } from "../names";
import type { Database, Tables } from "../schema";
import { CHALLENGE_LIMITS } from "./limits";
import { addDays, type BoardSpan, entryId, spanOf } from "./spans";

const DAYS_AT_ONCE = 100;

/** What entries are ordered by, in this order. */
export interface Mark {
  readonly time_ms: number;
  readonly entered_at: number;
  readonly run: string;
}

type Selection = SelectQueryBuilder<Tables, "entries", object>;
type NamedRow = Mark & { readonly player: string; readonly tries: number; readonly name: string | null };

/** Without a mark, every entry that has one. */
function isBetterThan(mark: Mark | null): Expression<SqlBool> {
  if (!mark) return sql`time_ms is not null`;
  return sql`(time_ms, entered_at, run) < (${mark.time_ms}, ${mark.entered_at}, ${mark.run})`;
}

function entriesIn(db: Database, { board, span }: BoardSpan): Selection {
  return db.selectFrom("entries").where("board", "=", board).where("span", "=", span);
}

/** Counts a range of the index alone, and then takes off the few whom nobody is shown. */
async function countBetter(db: Database, span: BoardSpan, mark: Mark | null): Promise<number> {
  const count = async (entries: Selection): Promise<number> => {
    const counted = entries.where(isBetterThan(mark)).select(({ fn }) => fn.countAll().as("count"));
    return Number((await counted.executeTakeFirstOrThrow()).count);
  };
  const withheld = db.selectFrom("withheld").select(sql<string>`${entryId(span, "")} || withheld.id`.as("entry"));
  return (await count(entriesIn(db, span))) - (await count(db.selectFrom("entries").where("id", "in", withheld)));
}

export async function rankOf(db: Database, span: BoardSpan, mark: Mark): Promise<number> {
  return 1 + (await countBetter(db, span, mark));
}

function entryOf({ player, name, time_ms, tries, run }: NamedRow, rank: number): ChallengeEntry {
  return { player, name: nameOf(player, name), timeMs: time_ms, rank, tries, run };
}

/** The rankings as a viewer sees them. Hidden players see their own entry, and are in nobody's list. */
export class Standings {
  constructor(private readonly db: Database) {}

  async of(span: BoardSpan, viewer: string | null): Promise<Pick<ChallengeBoard, "entries" | "players" | "own">> {
    const best = await this.shown(span, null, "asc", CHALLENGE_LIMITS.listedEntries);
    const isAll = best.length < CHALLENGE_LIMITS.listedEntries;
    const players = isAll ? best.length : await countBetter(this.db, span, null);
    const entries = best.map((row, index) => entryOf(row, index + 1));
    return { entries, players, own: await this.own(span, viewer, players) };
  }

  /** Newest first. */
  async daysBefore(day: string, viewer: string | null): Promise<ChallengeDay[]> {
    const { earlierDays } = CHALLENGE_LIMITS;
    const own = viewer === null ? [] : await this.dailyTimes(viewer, addDays(day, -1), earlierDays);
    const days: ChallengeDay[] = [];
    for (let back = 1; back <= earlierDays; back++) {
      const earlier = addDays(day, -back);
      const [winner] = await this.shown(spanOf("daily", earlier), null, "asc", 1);
      const ownMs = own.find(({ span }) => span === earlier)?.time_ms ?? null;
      if (winner) days.push({ day: earlier, winner: entryOf(winner, 1), ownMs });
    }
    return days;
  }

  /** A streak that reaches yesterday stands until today is over. */
  async streak(player: string, today: string): Promise<number> {
    let streak = 0;
    for (let day = today; ; ) {
      const times = await this.dailyTimes(player, day, DAYS_AT_ONCE);
      if (times.length === 0) return streak;
      for (const { span, time_ms } of times) {
        if (day === today && span !== today) day = addDays(day, -1);
        if (span !== day || (time_ms === null && day !== today)) return streak;
        if (time_ms !== null) streak++;
        day = addDays(day, -1);
      }
    }
  }

  /** The latest days up to `day` on which the player made an attempt. */
  private dailyTimes(player: string, day: string, limit: number): Promise<{ span: string; time_ms: number | null }[]> {
    return this.db
      .selectFrom("entries")
      .select(["span", "time_ms"])
      .where("player", "=", player)
      .where("board", "=", "daily")
      .where("span", "<=", day)
      .orderBy("span", "desc")
      .limit(limit)
      .execute();
  }

  private async own(span: BoardSpan, viewer: string | null, players: number): Promise<OwnStanding> {
    const own = this.db.selectFrom("entries").where("id", "=", entryId(span, viewer ?? ""));
    const [row] = await this.named(own);
    const entry = row?.run ? entryOf(row, await rankOf(this.db, span, row)) : null;
    const [above] = await this.shown(span, row?.run ? row : null, "desc", 1);
    return { tries: row?.tries ?? 0, entry, above: above ? entryOf(above, entry ? entry.rank - 1 : players) : null };
  }

  private shown(span: BoardSpan, betterThan: Mark | null, order: "asc" | "desc", limit: number): Promise<NamedRow[]> {
    return this.named(
      entriesIn(this.db, span)
        .where(isBetterThan(betterThan))
        .where((eb) => eb.not(eb.exists(eb.selectFrom("withheld").select("id").whereRef("id", "=", "entries.player"))))
        .orderBy("time_ms", order)
        .orderBy("entered_at", order)
        .orderBy("run", order)
        .limit(limit),
    );
  }

  private named(entries: Selection): Promise<NamedRow[]> {
    return entries
      .select(["player", "tries", "time_ms", "entered_at", "run"])
      .select((eb) => eb.selectFrom("guests").select("name").whereRef("id", "=", "entries.player").as("name"))
      .$castTo<NamedRow>()
      .execute();
  }
}
