import type {
  Guest,
  Leaderboard,
  PlayerRecord,
  PlayerRoundsPage,
  Profile,
  Rating,
  RoundRatings,
  TournamentPlace,
} from "@shadowdrop/protocol";
import { isGuestId, nameOf } from "../names";
import { appearanceId, lastRated, type RatedAppearance } from "../ratings/appearances";
import { changeOf, opponentsOf, playerIdsOf, ratingAt } from "../ratings/rating";
import type { Database } from "../schema";
import { chartOf } from "./chart";
import { placesOf } from "./places";
import { allRounds, recordAgainst, roundsPage } from "./player-rounds";

export const LEADERBOARD_LENGTH = 100;
const TOURNAMENTS_ON_A_PROFILE = 20;

/** What is shown of players. Each answer reads a bounded number of rows by an index, however many are stored. */
export class Players {
  constructor(private readonly db: Database) {}

  async rating(id: string, dateMs: number): Promise<Rating | null> {
    const last = await lastRated(this.db, id);
    return last ? ratingAt(last, dateMs) : null;
  }

  /** Null for a guest who is deleted, or has neither chosen a name nor finished a round or sent a run. */
  async stored(id: string): Promise<(Guest & { readonly isHidden: boolean }) | null> {
    const { db } = this;
    if (!isGuestId(id)) return null;
    const withheld = await db.selectFrom("withheld").select("reason").where("id", "=", id).executeTakeFirst();
    if (withheld?.reason === "deleted") return null;
    const named = await db.selectFrom("guests").select("name").where("id", "=", id).executeTakeFirst();
    const anyRun = db.selectFrom("runs").select("id").where("player", "=", id).limit(1);
    if (!named && (await allRounds(db, id, 1)).length === 0 && !(await anyRun.executeTakeFirst())) return null;
    return { id, name: nameOf(id, named?.name), isHidden: withheld !== undefined };
  }

  /** Everyone can see themselves. */
  async player(id: string, viewer: string | null, dateMs: number): Promise<PlayerRecord | null> {
    const stored = await this.stored(id);
    if (id !== viewer && (!stored || stored.isHidden)) return null;
    return { id, name: nameOf(id, stored?.name), rating: await this.rating(id, dateMs) };
  }

  async profile(id: string, viewer: string | null, dateMs: number): Promise<Profile | null> {
    const { db } = this;
    const player = await this.player(id, viewer, dateMs);
    if (!player) return null;
    const isOwn = id === viewer;
    return {
      player,
      isOwn,
      record: viewer === null || isOwn ? null : await recordAgainst(db, id, viewer),
      opponents: isOwn ? opponentsOf(await lastRated(db, id)).length : undefined,
      charts: { rated: await chartOf(db, id, true), unrated: isOwn ? await chartOf(db, id, false) : [] },
      recent: await roundsPage(db, id, { isOwn }),
      tournaments: await this.places(id, TOURNAMENTS_ON_A_PROFILE),
    };
  }

  places(id: string, limit: number): Promise<TournamentPlace[]> {
    return placesOf(this.db, id, limit);
  }

  async rounds(id: string, viewer: string | null, before?: string): Promise<PlayerRoundsPage | null> {
    return (await this.player(id, viewer, 0)) && roundsPage(this.db, id, { isOwn: id === viewer, before });
  }

  /** Null if no such round is stored. */
  async roundRatings(id: string): Promise<RoundRatings | null> {
    const round = await this.db.selectFrom("rounds").selectAll().where("id", "=", id).executeTakeFirst();
    if (!round) return null;
    if (round.rating_step === null) return { ratings: null };
    const appearances = this.db.selectFrom("appearances").selectAll();
    const [first, second] = (await Promise.all(
      playerIdsOf(round).map((player) =>
        appearances.where("id", "=", appearanceId(id, player)).executeTakeFirstOrThrow(),
      ),
    )) as [RatedAppearance, RatedAppearance];
    return { ratings: [changeOf(first), changeOf(second)] };
  }

  async leaderboard(dateMs: number): Promise<Leaderboard> {
    const best = this.db
      .selectFrom("leaderboard")
      .select(["id", "appearance", "value"])
      .where("listed_until", ">", dateMs)
      .where((eb) => eb.not(eb.exists(eb.selectFrom("withheld").select("id").whereRef("id", "=", "leaderboard.id"))))
      .orderBy("value", "desc")
      .orderBy("id", "desc")
      .limit(LEADERBOARD_LENGTH);
    const rows = await this.db
      .selectFrom(best.as("best"))
      .innerJoin("appearances", "appearances.id", "best.appearance")
      .leftJoin("guests", "guests.id", "best.id")
      .selectAll("appearances")
      .select("guests.name")
      .orderBy("best.value", "desc")
      .orderBy("best.id", "desc")
      .execute();
    const players = rows.map(({ name, ...last }) => ({
      id: last.player,
      name: nameOf(last.player, name),
      rating: ratingAt(last as RatedAppearance, dateMs),
    }));
    return { players };
  }

  /** Keeps short the part of the table that `leaderboard` has to pass over. */
  async expireListings(lapsedBefore: number): Promise<void> {
    await this.db.deleteFrom("leaderboard").where("listed_until", "<", lapsedBefore).execute();
  }

  /** Takes a player off the leaderboard and out of others' sight, or puts them back. A deleted one stays deleted. */
  async setHidden(id: string, isHidden: boolean): Promise<void> {
    const { db } = this;
    const query = isHidden
      ? db
          .insertInto("withheld")
          .values({ id, reason: "hidden", erasing_since: null })
          .onConflict((conflict) => conflict.doNothing())
      : db.deleteFrom("withheld").where("id", "=", id).where("reason", "=", "hidden");
    await query.execute();
  }
}
