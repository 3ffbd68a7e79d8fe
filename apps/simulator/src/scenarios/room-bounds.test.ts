import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { describe, expect, onTestFinished, test } from "vitest";
import { playing, seated, startWorld, Table, topOut } from "../testing/table";
import type { Page } from "../world/page";
import type { World } from "../world/world";

function lower(limits: Partial<Record<keyof typeof RELAY_LIMITS, number>>): void {
  const before = { ...RELAY_LIMITS };
  Object.assign(RELAY_LIMITS, limits);
  onTestFinished(() => void Object.assign(RELAY_LIMITS, before));
}

const loaded = (world: World) => [...world.machine.relay.running.keys()];

describe("a room that is only read", () => {
  test("leaves memory, however often it is read", async () => {
    const { world, code } = await Table.open();
    const seen = new Set<unknown>();
    for (let reads = 0; reads < 20; reads++) {
      expect((await world.wait(world.machine.relay.snapshot(code)))?.code).toBe(code);
      seen.add(world.machine.relay.running.get(code));
      await world.run(500);
    }
    await world.run(RELAY_LIMITS.lookMs + RELAY_LIMITS.restMs);
    expect(loaded(world)).toEqual([]);
    expect(seen.size).toBeGreaterThan(3);
  });

  test("shows what fell due meanwhile, and stores it", async () => {
    const { world, table, ann, ben } = await seated();
    await table.ask(ann, { type: "clock", command: { type: "set", ms: 2 * RELAY_LIMITS.idleMs } });
    await table.ask(ann, { type: "clock", command: { type: "start" } });
    for (const page of [ann, ben]) page.close();
    await world.run(3 * RELAY_LIMITS.idleMs);
    expect((await world.wait(world.machine.relay.snapshot(table.code)))?.clock.calledAt).toBeTypeOf("number");
    await world.run(RELAY_LIMITS.lookMs + 2 * RELAY_LIMITS.restMs);
    expect([loaded(world), world.disk.load(table.code)?.chunks]).toEqual([[], []]);
  });

  test("learns once that those who were there when it was closed have gone, and is not written to again", async () => {
    const { world, table, ann, ben } = await seated();
    const cho = await table.join("Cho");
    await table.ask(ann, { type: "configure", settings: { winnerStays: true } });
    expect(await table.ask(cho, { type: "queue", queued: true })).toBeNull();
    await world.wait(world.machine.relay.release(table.code));
    for (const page of [ann, ben, cho]) {
      page.device.trouble(Number.POSITIVE_INFINITY);
      page.close();
    }
    const read = async () => {
      await world.wait(world.machine.relay.snapshot(table.code));
      await world.until(() => loaded(world).length === 0, 2 * RELAY_LIMITS.idleMs);
      return table.room.position;
    };
    await read();
    expect(table.room.members.filter(({ absentSince }) => absentSince === null)).toEqual([]);
    await world.run(RELAY_LIMITS.idleMs);
    expect(await read()).toBe(await read());
  });
});

describe("a full relay", () => {
  test("lets go of rooms that were made or visited and left, and refuses only when people are in all", async () => {
    lower({ roomsInMemory: 3 });
    const world = startWorld();
    const { relay } = world.machine;
    const make = (id: string) => world.wait(relay.create({ host: { id, name: id }, sit: true, public: false }));
    const visited = await Table.open(world);
    (await visited.join("Passer")).close();
    const made: string[] = [];
    while (made.length < 10) made.push(await make("maker"));

    const used: string[] = [];
    for (const name of ["Ann", "Ben", "Cho"]) {
      const table = await Table.open(world);
      await table.sit(name);
      used.push(table.code);
    }
    expect(loaded(world)).toEqual(used);
    expect(new Table(world, made[0] as string).room.seats[0]?.member).toBe("maker");
    const refused = relay.snapshot(visited.code).catch((error) => error.refusal.code);
    expect(await world.wait(refused)).toBe("relayFull");
  });

  test("lets go of an abandoned round last, and decides it later", async () => {
    lower({ roomsInMemory: 2 });
    const { world, table, ann, ben } = await playing();
    for (const page of [ann, ben]) {
      page.device.trouble(Number.POSITIVE_INFINITY);
      page.close();
    }
    (await (await Table.open(world)).join("Passer")).close();
    await world.run(500);
    await (await Table.open(world)).sit("Cho");
    expect(loaded(world)).toContain(table.code);
    const dee = await (await Table.open(world)).sit("Dee");
    expect(loaded(world)).not.toContain(table.code);

    dee.close();
    await world.run(RELAY_LIMITS.idleMs + 2000);
    await world.wait(world.machine.relay.resume());
    await table.roundEnd(90_000);
    await world.until(() => world.disk.rounds.has(table.round.id));
  });
});

describe("a room's storage", () => {
  const logBytes = ({ world, code }: Table) =>
    world.disk.load(code)?.chunks.reduce((sum, { bytes }) => sum + bytes.length, 0) as number;

  /** The longest that the log gets while twelve people say over 400 kB, and the players move. */
  async function longestLog(table: Table, players: Page[]): Promise<number> {
    let longest = 0;
    for (let talker = 0; talker < 12; talker++) {
      const page = await table.join(`Talker${talker}`);
      for (let line = 0; line < 28; line++) {
        const text = "😀".repeat(LIMITS.messageLength - line);
        expect(await table.ask(page, { type: "say", text })).toBeNull();
        for (const player of players) player.press(line % 2 ? "left" : "right");
        longest = Math.max(longest, logBytes(table));
      }
      page.close();
    }
    return longest;
  }

  test("is bounded during a round, whose replay is whole even after a crash", async () => {
    const { world, table, ann, ben } = await playing();
    expect(await longestLog(table, [ann, ben])).toBeLessThan(RELAY_LIMITS.logBytes + 5000);
    expect(table.round.result).toBeNull();
    world.machine.crash(500);
    await world.run(1000);
    topOut(await table.live(ann));
    await table.roundEnd();
    await world.run(RELAY_LIMITS.excuseMs);
    await table.audit();
  });

  test("is bounded while the archive is away, and the waiting result survives a crash", async () => {
    const { world, table, ann } = await playing();
    world.disk.fail("archive", 120_000);
    topOut(ann);
    const { id } = await table.roundEnd();
    expect(await longestLog(table, [])).toBeLessThan(RELAY_LIMITS.logBytes + 5000);
    expect(world.disk.rounds.has(id)).toBe(false);
    world.machine.crash(500);
    await world.run(125_000);
    await table.audit();
  });

  test("is bounded whatever the events are", async () => {
    lower({ logBytes: 1000 });
    const { table } = await playing();
    let most = 0;
    for (let visit = 0; visit < 120; visit++) {
      const page = await table.join(table.world.devices.get("cho") ?? "Cho");
      await table.ask(page, { type: "rename", name: `Cho ${visit}` });
      await table.ask(page, { type: "leave" });
      page.close();
      most = Math.max(most, logBytes(table) / (table.world.disk.load(table.code)?.snapshot.length as number));
    }
    expect(table.round.result).toBeNull();
    expect(most).toBeLessThan(2);
  });
});
