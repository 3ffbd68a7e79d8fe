import { expect, it } from "vitest";
import { describeDatabases } from "../../testing/archives";
import { FIGURES } from "../../testing/history";
import { Archive } from "./archive";

/** Too large for 32 bits. */
const DATE = 1_800_000_000_000;
const ROOM = { code: "AAAAAA", createdAt: DATE };
const [ANN, BEN, CY] = ["Ann'); --", "بن 👋", "Cy"].map((name, index) => ({ id: `guest${index}`, name }));
const BYTES = Uint8Array.from({ length: 256 }, (_, index) => index);

function match(fields = {}) {
  return { id: "m", room: ROOM.code, players: [ANN, BEN], wins: [1, 0], result: null, endedAt: null, ...fields };
}

function round(number, fields = {}) {
  const times = { startedAt: DATE + number * 1000, endedAt: DATE + number * 1000 + 500, latenessMs: [0, 1500] };
  const result = { winner: 0, reason: "topOut" };
  return { id: `r${number}`, room: ROOM.code, match: "m", number, players: [ANN, BEN], result, ...times, ...fields };
}

async function matchesOf(archive, room) {
  const parts = [];
  for await (const part of archive.history(room)) parts.push(part);
  return parts;
}

/** `storage()` resolves to a function that opens the database again. */
function keepsTheContract(storage) {
  async function setUp() {
    const open = await storage();
    const reopen = async () => new Archive(await open());
    return { archive: await reopen(), reopen };
  }

  it("keeps the latest name, results and replays exactly, across reopening", async () => {
    const { archive, reopen } = await setUp();
    await archive.storeGuest({ ...BEN, name: "Ben" });
    await archive.storeGuest(BEN);
    const rounds = [round(1), round(2, { result: { winner: null, reason: "timeLimit" } })];
    await archive.storeMatch(DATE, match(), 2);
    for (const each of rounds.toReversed()) await archive.storeRound(each, BYTES, FIGURES);

    const again = await reopen();
    expect([await again.guestName(BEN.id), await again.guestName(CY.id)]).toEqual([BEN.name, null]);
    expect(await matchesOf(again, ROOM)).toEqual([{ ...match(), rounds }]);
    expect(await matchesOf(again, { ...ROOM, createdAt: DATE + 1 })).toEqual([]);
    expect([...(await again.replay("r1"))]).toEqual([...BYTES]);
    expect([await again.replay("r3"), await again.replay("r1\0")]).toEqual([null, null]);
  });

  it("stores a round once, and never winds a match back", async () => {
    const { archive } = await setUp();
    await Promise.all([archive.storeRound(round(1), BYTES, FIGURES), archive.storeRound(round(1), BYTES, FIGURES)]);
    await archive.storeRound(round(1, { endedAt: 1 }), Uint8Array.of(1), FIGURES);
    expect(await archive.replay("r1")).toHaveLength(BYTES.length);

    const ended = match({ wins: [2, 0], result: { winner: 0, reason: "goal" }, endedAt: DATE });
    for (const latest of [match({ wins: [2, 0] }), ended]) {
      await archive.storeMatch(DATE, latest, 2);
      await archive.storeMatch(DATE, match(), 1);
      await archive.storeMatch(DATE, match({ wins: [2, 0] }), 2);
      expect(await matchesOf(archive, ROOM)).toEqual([{ ...latest, rounds: [round(1)] }]);
    }
  });

  it("lists a guest's newest rounds from either seat, and expires replays but not results", async () => {
    const { archive } = await setUp();
    const pairs = [
      [ANN, BEN],
      [BEN, ANN],
      [ANN, CY],
      [BEN, CY],
    ];
    for (const [index, players] of pairs.entries())
      await archive.storeRound(round(index + 1, { players }), BYTES, FIGURES);
    await archive.expireReplays(round(3).endedAt);
    expect((await archive.recentRounds(ANN.id, 2)).map(({ id }) => id)).toEqual(["r3", "r2"]);
    expect([await archive.replay("r2"), (await archive.replay("r3")).length]).toEqual([null, BYTES.length]);
  });
}

describeDatabases("the archive", keepsTheContract);
