import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, onTestFinished, test } from "vitest";
import { RelayClock } from "./relay-clock";
import { openSqlite } from "./sqlite";

const HOUR = 3_600_000;
const NOON = 1_800_000_000_000;

async function setUp() {
  const { sqlite, close } = await openSqlite(scratchFolder());
  onTestFinished(close);
  const world = { wall: NOON, uptime: 50_000 };
  const start = (host = "laptop") =>
    new RelayClock(sqlite, { host, wallMs: () => world.wall, uptimeMs: () => world.uptime });
  return { world, start };
}

test("relay time starts at the wall clock and then ignores it", async () => {
  const { world, start } = await setUp();
  const clock = start();
  Object.assign(world, { wall: NOON - HOUR, uptime: 51_000 });
  expect(clock.now()).toBe(NOON + 1000);
});

test("it runs on through a restart although the wall clock was put back, with no writes in between", async () => {
  const { world, start } = await setUp();
  start();
  Object.assign(world, { wall: NOON - HOUR, uptime: 650_000 });
  expect(start().now()).toBe(NOON + 600_000);
});

test.each([
  ["a reboot", "laptop"],
  ["a move to another machine", "server"],
])("after %s it is later than the last write", async (_, host) => {
  const { world, start } = await setUp();
  const clock = start();
  world.uptime += 600_000;
  clock.mark();
  Object.assign(world, { wall: NOON - HOUR, uptime: 20_000 });
  expect(start(host).now()).toBeGreaterThan(NOON + 600_000);
});
