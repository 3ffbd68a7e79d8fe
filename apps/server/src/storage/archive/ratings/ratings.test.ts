import { mulberry32 } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { describeDatabases } from "../../../testing/archives";
import { Careers, DAY_MS, guestNamed } from "../../../testing/careers";
import { Archive } from "../archive";
import { recompute } from "./recompute";

const [ANN, BEN, ...OTHERS] = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"].map(guestNamed);
const ALL = [ANN, BEN, ...OTHERS];

describeDatabases("ratings", (storage) => {
  async function setUp() {
    const db = await (await storage())();
    const archive = new Archive(db);
    const careers = new Careers(archive);
    return { db, archive, careers, rating: ({ id }) => archive.players.rating(id, careers.now) };
  }

  it("moves two newcomers to 1662 and 1338, once however often the round is stored, and only for a rated round", async () => {
    const { archive, careers, rating } = await setUp();
    const unrated = await careers.play(ANN, BEN, { rated: undefined });
    expect([await rating(ANN), await archive.players.roundRatings(unrated.id)]).toEqual([null, { ratings: null }]);

    const round = careers.record(BEN, ANN, { result: { winner: 1, reason: "forfeit" } });
    await Promise.all([careers.store(round), careers.store(round)]);
    await careers.store(round);
    const newcomer = { deviation: 290.32, provisional: true, rounds: 1 };
    expect([await rating(ANN), await rating(BEN)]).toEqual([
      { value: 1662.31, ...newcomer },
      { value: 1337.69, ...newcomer },
    ]);
    expect((await archive.players.roundRatings(round.id)).ratings.map(({ change }) => change)).toEqual([
      -162.31, 162.31,
    ]);
    expect((await archive.recentRounds(ANN.id, 9)).map(({ rated }) => rated)).toEqual([true, undefined]);

    await careers.play(ANN, BEN, { result: { winner: null, reason: "timeLimit" } });
    const drawn = await rating(ANN);
    expect([drawn.value < 1662, drawn.value > 1500, drawn.value + (await rating(BEN)).value]).toEqual([
      true,
      true,
      3000,
    ]);
  });

  it("moves a rating further after an absence", async () => {
    const { archive, careers } = await setUp();
    const changes = [];
    for (const [first, second, daysAway] of [
      [ANN, BEN, 0],
      [OTHERS[0], OTHERS[1], 365],
    ]) {
      await careers.allPlayAll([first, second], 8);
      careers.now += daysAway * DAY_MS;
      changes.push((await archive.players.roundRatings((await careers.play(first, second)).id)).ratings[0].change);
    }
    expect(changes[1]).toBeGreaterThan(changes[0] * 1.5);
  });

  it("stores nothing of a round if its rating cannot be stored, and all of it on the next try", async () => {
    const { db, archive, careers, rating } = await setUp();
    const round = careers.record(ANN, BEN);
    await db.schema.alterTable("leaderboard").renameTo("away").execute();
    await expect(careers.store(round)).rejects.toThrow(/leaderboard/);
    expect([await archive.recentRounds(ANN.id, 1), await archive.replay(round.id), await rating(ANN)]).toEqual([
      [],
      null,
      null,
    ]);
    await db.schema.alterTable("away").renameTo("leaderboard").execute();
    await careers.store(round);
    expect(await rating(ANN)).toMatchObject({ value: 1662.31, rounds: 1 });
  });

  it("rates rounds that are stored all at once, twice over and out of order, just as a recomputation does", async () => {
    const { db, archive, careers, rating } = await setUp();
    const random = mulberry32(7);
    const rounds = Array.from({ length: 90 }, () => {
      const first = random() % ALL.length;
      const second = (first + 1 + (random() % (ALL.length - 1))) % ALL.length;
      const result = { winner: [0, 0, 1, null][random() % 4], reason: "topOut" };
      return careers.record(ALL[first], ALL[second], { result, endedAt: careers.now - (random() % (9 * DAY_MS)) });
    });
    // PostgreSQL gives each its own connection, as several nodes would have.
    for (let from = 0; from < rounds.length; from += 5)
      await Promise.all(rounds.slice(from, from + 8).map((round) => careers.store(round)));

    const standing = async () => [await Promise.all(ALL.map(rating)), await archive.players.leaderboard(careers.now)];
    const [ratings, leaderboard] = await standing();
    expect(ratings.map(({ rounds }) => rounds)).toEqual(
      ALL.map((player) => rounds.filter(({ players }) => players.includes(player)).length),
    );
    expect(leaderboard.players).toHaveLength(ALL.length);
    expect(await recompute(db, { mend: false })).toEqual({ rounds: 90, players: 6, wrongPlayers: 0 });

    await db.updateTable("appearances").set({ value: 2000 }).where("player", "=", ANN.id).execute();
    await db.deleteFrom("appearances").where("player", "=", BEN.id).execute();
    await db.deleteFrom("leaderboard").execute();
    expect(await recompute(db, { mend: false })).toMatchObject({ wrongPlayers: 2 });
    expect(await rating(BEN)).toBeNull();
    await recompute(db, { mend: true });
    expect(await standing()).toEqual([ratings, leaderboard]);
  });
});
