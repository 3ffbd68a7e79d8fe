import { decodeReplay, verifyBytes } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { describeDatabases } from "../../../testing/archives";
import { Careers, DATE, DAY_MS, guestNamed } from "../../../testing/careers";
import { Archive } from "../archive";
import { recompute } from "../ratings/recompute";

const SIX = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"].map(guestNamed);
const [ANN, BEN, CY, , , FLO] = SIX;
const BOT = { id: "bot-3", name: "Bot, level 3" };
const UNRATED = { rated: undefined };

describeDatabases("players", (storage) => {
  async function setUp() {
    const db = await (await storage())();
    const archive = new Archive(db);
    for (const guest of SIX) await archive.storeGuest(guest);
    const careers = new Careers(archive);
    const { players } = archive;
    return {
      db,
      archive,
      careers,
      players,
      profile: (player, viewer) => players.profile(player.id, viewer?.id ?? null, careers.now),
      listed: async () => (await players.leaderboard(careers.now)).players.map(({ name }) => name),
    };
  }

  it("shows others only the rated rounds, their own record, and no room's code", async () => {
    const { archive, careers, players, profile } = await setUp();
    await careers.play(BEN, ANN, UNRATED);
    await archive.expireReplays(careers.now + 1);
    await careers.play(ANN, BEN);
    await careers.play(BEN, ANN, { ...UNRATED, result: { winner: null, reason: "timeLimit" } });
    await careers.play(ANN, BOT, UNRATED);
    await archive.storeGuest({ ...BEN, name: "Benji" });

    const [own, bens, cys] = [await profile(ANN, ANN), await profile(ANN, BEN), await profile(ANN, CY)];
    const benji = { id: BEN.id, name: "Benji" };
    expect(own.recent.rounds).toMatchObject([
      { id: "r4", opponent: { id: null, name: BOT.name }, outcome: "won", rating: null },
      { id: "r3", opponent: benji, outcome: "drawn" },
      { id: "r2", opponent: benji, outcome: "won", rating: { value: 1662.31, change: 162.31 }, hasReplay: true },
      { id: "r1", outcome: "lost", hasReplay: false },
    ]);
    expect(own.charts.rated).toEqual([
      { at: DATE + 120_000, rounds: 1, rating: 1662, piecesPerSecond: 2, rowsSentPerMinute: 20 },
    ]);
    expect(own.charts.unrated.map(({ piecesPerSecond }) => piecesPerSecond)).toEqual([1, 1, 2]);
    expect(bens).toMatchObject({ isOwn: false, record: { won: 1, lost: 1, drawn: 1 }, charts: { unrated: [] } });
    expect(bens.recent).toEqual({ rounds: [own.recent.rounds[2]], earlier: null });
    expect([cys, await profile(ANN, null)]).toEqual(Array(2).fill({ ...bens, record: null }));
    expect(JSON.stringify([own, bens])).not.toContain("SECRET");

    const stranger = guestNamed("Nobody");
    for (const id of [stranger.id, BOT.id, "\0"]) expect(await players.player(id, null, DATE)).toBeNull();
    expect(await profile(stranger, stranger)).toMatchObject({ player: { rating: null }, recent: { rounds: [] } });
  });

  it("pages through a long career whole, even if rounds ended together, and charts all of it in 60 points", async () => {
    const { careers, players, profile } = await setUp();
    const rounds = [];
    for (let index = 0; index < 100; index++) {
      const endedAt = DATE + Math.floor(index / 7) * DAY_MS;
      const fields = { startedAt: endedAt - 45_000, endedAt, rated: index % 10 > 0 };
      rounds.push(await (index % 2 ? careers.play(ANN, BEN, fields) : careers.play(BEN, ANN, fields)));
    }
    async function paged(viewer, before) {
      const { rounds, earlier } = await players.rounds(ANN.id, viewer.id, before);
      return [...rounds.map(({ id }) => id), ...(earlier ? await paged(viewer, earlier) : [])];
    }
    const idsOf = (rounds) => rounds.map(({ id }) => id);
    expect((await paged(ANN)).sort()).toEqual(idsOf(rounds).sort());
    expect(await paged(CY)).toEqual(idsOf(rounds.filter(({ rated }) => rated)).reverse());
    expect([await paged(ANN, "none"), await paged(CY, "none")]).toEqual([[], []]);

    const { player, charts } = await profile(ANN, CY);
    const total = (figure) => charts.rated.reduce((sum, point) => sum + point.rounds * figure(point), 0);
    expect([charts.rated.length, total(() => 1), total((point) => point.piecesPerSecond)]).toEqual([60, 90, 140]);
    expect(charts.rated.at(-1).rating).toBe(Math.round(player.rating.value));
  });

  it("lists only the established who have met five and played within 30 days, and not the hidden", async () => {
    const { careers, players, profile, listed } = await setUp();
    await careers.allPlayAll(SIX.slice(0, 5), 3);
    expect([(await profile(ANN)).player.rating.provisional, await listed()]).toEqual([false, []]);
    for (const other of SIX.slice(0, 5)) await careers.play(FLO, other);
    expect((await profile(FLO)).player.rating.provisional).toBe(true);
    for (let wins = 0; wins < 5; wins++) await careers.play(CY, BEN);
    const names = await listed();
    expect([names.length, names[0], names.at(-1)]).toEqual([5, "Cy", "Ben"]);

    await players.setHidden(CY.id, true);
    expect([await listed(), await profile(CY, BEN)]).toEqual([names.slice(1), null]);
    expect((await profile(BEN)).recent.rounds[0].opponent).toEqual({ id: null, name: "a hidden player" });
    expect((await profile(CY, CY)).player.name).toBe("Cy");
    await players.setHidden(CY.id, false);

    careers.now += 29 * DAY_MS;
    await careers.play(CY, BEN);
    await players.expireListings(careers.now);
    expect(await listed()).toEqual(names);
    careers.now += DAY_MS;
    expect(await listed()).toEqual(["Cy", "Ben"]);
  });

  it("drops a player from the list on the day that absence makes them provisional", async () => {
    const { careers, profile, listed } = await setUp();
    await careers.allPlayAll(SIX, 2);
    const deviation = async () => (await profile(ANN)).player.rating.deviation;
    // Away for long enough that one more round leaves her just established.
    while ((await deviation()) < 113.5) careers.now += DAY_MS;
    await careers.play(ANN, BEN);
    let days = 0;
    for (; (await listed()).includes("Ann"); days++) {
      expect(await deviation()).toBeLessThan(110);
      careers.now += DAY_MS;
    }
    expect([days > 0, days < 30, (await deviation()) >= 110]).toEqual([true, true, true]);
  });

  it("leaves nothing of a deleted player's name, even if cut short, and their opponents lose nothing", async () => {
    const { db, archive, careers, profile, listed } = await setUp();
    await careers.allPlayAll(SIX, 2);
    for (let count = 0; count < 105; count++) await careers.play(ANN, BEN, { ...UNRATED, endedAt: DATE });
    const before = await profile(BEN);

    await archive.erasure.begin(ANN.id, careers.now);
    expect([await profile(ANN, BEN), (await listed()).includes("Ann")]).toEqual([null, false]);
    const resumed = [];
    const resume = () => archive.erasure.resume(careers.now + DAY_MS, async (id) => resumed.push(id));
    await resume();
    await resume();
    expect(resumed).toEqual([ANN.id]);
    const gone = { id: null, name: "a deleted player" };
    const rounds = before.recent.rounds.map((each) =>
      each.opponent.id === ANN.id ? { ...each, opponent: gone } : each,
    );
    expect(await profile(BEN)).toEqual({ ...before, recent: { ...before.recent, rounds } });

    // The round that she walked out on.
    const last = await careers.play(BEN, ANN);
    expect((await profile(BEN)).player.rating.value).toBeGreaterThan(before.player.rating.value);
    expect(verifyBytes(await archive.replay(last.id))).toMatchObject({ valid: true });
    const rows = async (table) => db.selectFrom(table).selectAll().execute();
    const replays = (await rows("replays")).map(({ bytes }) => decodeReplay(bytes).replay);
    const stored = JSON.stringify([replays, await rows("rounds"), await rows("matches"), await rows("guests")]);
    expect([stored.includes('"Ann"'), stored.includes('"Ben"'), (await listed()).length]).toEqual([false, true, 5]);
    expect(await recompute(db, { mend: false })).toMatchObject({ wrongPlayers: 0 });
  });
});
