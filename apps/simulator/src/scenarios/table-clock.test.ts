import { type CountdownCommand, localTime, relayTime, remainingAt } from "@shadowdrop/clock";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { describe, expect, test } from "vitest";
import { audit } from "../audit";
import { heal } from "../simulate";
import { seated, startWorld, type Table, topOut } from "../testing/table";
import { Page } from "../world/page";
import type { World } from "../world/world";

const FIFTY_MINUTES_MS = 3_000_000;
const clock = (command: CountdownCommand) => ({ type: "clock", command }) as const;
const set = (ms: number) => clock({ type: "set", ms });
const START = clock({ type: "start" });
const PAUSE = clock({ type: "pause" });

const shown = (page: Page) => remainingAt(page.view.clock, localTime(page.device.now()));
const left = ({ room, world }: Table) => remainingAt(room.clock.countdown, relayTime(world.machine.now()));
const calls = ({ room }: Table) => room.log.filter(({ text }) => text.includes("Time on the Round!"));

async function running(ms: number, world?: World) {
  const duel = await seated(world);
  await duel.table.ask(duel.ben, set(ms));
  await duel.table.ask(duel.ben, START);
  return duel;
}

/** What a page shows at each frame from now on. */
function watch(page: Page) {
  const readings: number[] = [];
  page.onFrame = () => readings.push(shown(page));
  return readings;
}

const steps = (readings: number[]) => readings.slice(1).map((reading, i) => (readings[i] as number) - reading);

async function heartbeatReading(table: Table) {
  const puppet = await table.puppet(table.world.device("Probe"));
  puppet.send({ type: "ping", id: 1 });
  await table.world.run(100);
  return puppet.heard.find((message) => message.type === "pong");
}

describe("on the relay", () => {
  test("an unset clock reads as none, shows 50:00, and starts from there", async () => {
    const { table, ann } = await seated();
    expect(await heartbeatReading(table)).toMatchObject({ clock: null });
    expect(ann.view.clock).toMatchObject({ remainingMs: FIFTY_MINUTES_MS, running: false });
    await table.ask(ann, START);
    expect(table.room.clock.countdown).toMatchObject({ remainingMs: FIFTY_MINUTES_MS, running: true });
  });

  test("a running clock counts down in each heartbeat, with no write and no entry", async () => {
    const { world, table } = await running(600_000);
    const [{ writes }, { position, clock: before }] = [world.disk, table.room];
    await world.run(120_000);
    expect([world.disk.writes, table.room.position]).toEqual([writes, position]);

    const pong = await heartbeatReading(table);
    expect(pong?.clock?.remainingMs).toBe(600_000 - ((pong?.now ?? 0) - (before.countdown?.at ?? 0)));
    expect(pong?.clock?.remainingMs).toBeLessThan(480_000);
  });

  test("its anchor stays put through backfill, a crash and a snapshot", async () => {
    const { world, table, ann } = await seated();
    const device = world.device("Cho");
    const snapshot = world.render(device, table.code);
    await table.ask(ann, START);
    const anchor = {
      remainingMs: FIFTY_MINUTES_MS,
      running: true,
      at: table.history.events("clockChanged")[0]?.at,
    };
    await world.run(5000);
    const cho = await table.live(new Page(device, table.code, { snapshot }));
    expect(cho.view.room?.clock.countdown).toEqual(anchor);

    for (const stop of ["crash", "restart"] as const) {
      world.machine[stop](4000);
      await world.run(12_000);
      expect(world.machine.relay.running.get(table.code)?.state.clock.countdown).toEqual(anchor);
      expect(cho.view.room?.clock.countdown).toEqual(anchor);
      expect(Math.abs(shown(cho) - left(table))).toBeLessThan(2);
    }
  });

  test("a late spectator is told the time really left", async () => {
    const { world, table } = await running(600_000);
    await world.run(90_000);
    const cho = await table.join("Cho");
    expect(left(table)).toBeLessThan(510_000);
    expect(Math.abs(shown(cho) - left(table))).toBeLessThan(2);
  });

  test("it stops at zero, and setting it again arms the call afresh", async () => {
    const { world, table, ann } = await running(3000);
    const readings = watch(ann);
    await world.run(10_000);
    expect(Math.min(...readings)).toBe(0);
    expect((await heartbeatReading(table))?.clock).toMatchObject({ remainingMs: 0, running: false });
    await table.ask(ann, START);
    await world.run(1000);
    expect(calls(table)).toHaveLength(1);

    await table.ask(ann, set(1000));
    await table.ask(ann, START);
    await world.run(2000);
    expect(calls(table)).toHaveLength(2);
  });

  test("a spectator is refused, and their screen goes back", async () => {
    const { table } = await running(600_000);
    const cho = await table.join("Cho");
    const before = table.room.clock;
    for (const request of [set(1000), PAUSE, START]) expect(await table.ask(cho, request)).toBe("notSeated");
    expect(table.room.clock).toBe(before);
    expect(Math.abs(shown(cho) - left(table))).toBeLessThan(2);
  });

  test("a time out of range is refused, not thrown", async () => {
    const { table, ann } = await seated();
    expect(await table.ask(ann, set(-1))).toBe("malformed");
    expect(shown(ann)).toBe(FIFTY_MINUTES_MS);
  });
});

describe("zero makes exactly one line, in the name of a host whose tab is closed", () => {
  const happenings: Record<string, (world: World, table: Table) => Promise<unknown>> = {
    "with nothing else going on": async () => undefined,
    "when the relay is down at zero": async (world) => world.machine.crash(8000),
    "when the relay crashes just after": async (world, table) => {
      await world.until(() => calls(table).length > 0);
      world.machine.crash(500);
    },
    "when its commit fails": async (world) => world.disk.fail("log", 7000),
    "when its commit is written but said to have failed": async (world) => {
      await world.run(4000);
      world.disk.fail("log", 2000, true);
    },
  };

  test.each(Object.keys(happenings))("%s", async (happening) => {
    const { world, table, ann, ben } = await running(5000);
    ann.close();
    await world.run(100);
    await happenings[happening]?.(world, table);
    await world.run(18_000);

    expect(calls(table)).toMatchObject([{ kind: "clock", name: "Ann" }]);
    expect(ben.view.room?.log).toEqual(table.room.log);
  });

  test("when the room is out of memory at zero, and whoever comes later hears no call", async () => {
    const { world, table, ann, ben } = await running(2 * RELAY_LIMITS.idleMs);
    ann.close();
    ben.close();
    await world.run(1.5 * RELAY_LIMITS.idleMs);
    expect(world.machine.relay.running.size).toBe(0);
    await world.run(RELAY_LIMITS.idleMs);
    const cho = new Page(world.device("Cho"), table.code);
    const events: string[] = [];
    cho.session.onEvent(({ type }) => events.push(type));
    await world.run(20_000);

    expect(calls(table)).toMatchObject([{ name: "Ann" }]);
    expect(shown(cho)).toBe(0);
    expect(events).not.toContain("timeCalled");
  });
});

describe("on a screen", () => {
  test("a player's own change shows at once, and a reply in flight does not undo it", async () => {
    const { world, table, ann } = await running(600_000);
    await world.run(3000);
    ann.device.latencyMs = 400;
    ann.session.wake();
    await world.run(500);
    void ann.session.request(set(90_000));
    const readings = watch(ann);
    expect(shown(ann)).toBe(90_000);
    await world.run(3000);

    expect(new Set(readings)).toEqual(new Set([90_000]));
    expect(left(table)).toBe(90_000);
  });

  test.each([
    { name: "start", first: START, second: START, events: 1 },
    { name: "set", first: set(60_000), second: set(120_000), events: 2 },
    { name: "set and start", first: set(60_000), second: START, events: 2 },
  ])("two who press $name together end on one value, with no echo", async ({ first, second, events }) => {
    const { world, table, ann, ben } = await seated();
    await table.askTogether([ann, first], [ben, second]);
    await world.run(10_000);

    expect(table.history.events("clockChanged")).toHaveLength(events);
    for (const page of [ann, ben]) expect(Math.abs(shown(page) - left(table))).toBeLessThan(2);
  });

  test.each([100, 2000, 30_000])("it runs smoothly with a heartbeat every %i ms", async (heartbeatMs) => {
    const world = startWorld(heartbeatMs);
    const { table, ann } = await running(600_000, world);
    ann.device.jitterMs = 150;
    await world.run(1000);
    const readings = watch(ann);
    await world.run(65_000);

    // Frames are 50 ms apart, and easing changes the pace by a tenth.
    expect(Math.min(...steps(readings))).toBeGreaterThan(44);
    expect(Math.max(...steps(readings))).toBeLessThan(56);
    expect(Math.abs(shown(ann) - left(table))).toBeLessThan(30);
  });

  test("a new round, a rematch and a snapshot leave it alone", async () => {
    const { world, table, ann, ben } = await running(600_000);
    await world.run(1000);
    const before = table.room.clock;
    const readings = watch(ann);
    await table.startRound(ann, ben);
    topOut(ben);
    await table.roundEnd();
    await table.startRound(ann, ben);
    world.machine.crash(1000);
    await world.run(5000);

    expect(world.counts.get("snapshotFallback")).toBe(2);
    expect(ann.view.room?.clock).toEqual(before);
    for (const step of steps(readings)) expect(step).toBeCloseTo(50, 0);
  });

  test("a change that it missed is right at once, even if the relay came back with its clock behind", async () => {
    const { world, table, ann, ben } = await seated();
    ann.device.goOffline(14_000);
    world.machine.crash(8000, { lostMs: 8000 });
    await table.live(ben);
    await table.ask(ben, START);
    await table.live(ann);
    await world.run(200);
    expect(Math.abs(shown(ann) - left(table))).toBeLessThan(2);
  });

  test("one that counted time which the relay missed stands still for that long, and never goes back up", async () => {
    const { world, table, ann } = await running(600_000);
    await world.run(1000);
    const readings = watch(ann);
    ann.device.goOffline(25_000, 1000);
    world.machine.crash(8000, { lostMs: 8000 });
    await heal(world, table.code);
    audit(world, table.code);
    await world.run(0);

    expect(Math.min(...steps(readings))).toBe(0);
    const stillMs = 50 * steps(readings).filter((step) => step === 0).length;
    expect(stillMs).toBeGreaterThanOrEqual(6900);
    expect(stillMs).toBeLessThanOrEqual(8000);
  });

  test("it is right again after the device has slept", async () => {
    const { world, table, ann } = await running(600_000);
    await world.run(1000);
    ann.device.sleep(60_000);
    await world.run(60_000 + 3 * ann.device.latencyMs);
    expect(Math.abs(shown(ann) - left(table))).toBeLessThan(ann.device.latencyMs);
  });
});
