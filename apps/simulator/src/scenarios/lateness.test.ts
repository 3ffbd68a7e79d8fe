import { packAction, playRound } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { describe, expect, test } from "vitest";
import { type Puppet, playing, seated, type Table, topOut } from "../testing/table";
import type { World } from "../world/world";

/** Sends seat 1's ticks on time, and never a `receive`. */
function tickOnly(table: Table, puppet: Puppet) {
  const { world } = table;
  const tick = () => {
    const { startsAt, play } = table.round;
    puppet.play(play.boards[1].timeMs + 1, [packAction(world.machine.now() - startsAt, "tick")]);
    world.scheduler.after(500, tick);
  };
  world.scheduler.after(100, tick);
}

describe("a silent player", () => {
  test("is shown as late to both, and keeps what was spent when they come back", async () => {
    const { world, table, ann, ben } = await playing();
    ben.device.stall(2900, ["up"]);
    await world.run(2500);
    for (const page of [ann, ben]) {
      expect(page.view.room?.round?.lateness.map(({ late }) => late)).toEqual([false, true]);
    }
    await world.run(5000);

    expect(table.round.lateness[1].late).toBe(false);
    expect(table.round.lateness[1].spentMs).toBeGreaterThanOrEqual(800);
    expect(table.round.lateness[1].spentMs).toBeLessThanOrEqual(1100);
  });

  test("forfeits after thirty seconds of it, counted down in the open and kept with the result", async () => {
    const { world, table, ann, ben } = await playing();
    const seen = new Set<number>();
    ann.session.subscribe(({ room }) => seen.add(Math.floor((room?.round?.lateness[1].spentMs ?? 0) / 1000)));
    ben.device.goOffline(40_000);
    const round = await table.roundEnd();

    expect(round.result).toEqual({ winner: 0, reason: "forfeit" });
    expect((world.machine.now() - round.startsAt) / 1000).toBeCloseTo((LIMITS.silenceMs + LIMITS.latenessMs) / 1000, 0);
    await world.run(20_000);
    expect(seen.size).toBe(31);
    expect(world.disk.rounds.get(round.id)?.record.latenessMs).toEqual([0, LIMITS.latenessMs]);
    await table.audit();
  });

  test("wins nothing by the other's top-out, since a win must be shown", async () => {
    const { world, table, ann, ben } = await playing();
    await table.puppet(ben.device);
    await world.run(1000);
    topOut(ann);

    expect((await table.roundEnd()).result).toEqual({ winner: 0, reason: "forfeit" });
  });
});

test.each([0, 900])("two who fall silent %i ms apart forfeit together, which is a draw", async (gapMs) => {
  const { world, table, ann, ben } = await playing();
  ann.device.goOffline(60_000);
  await world.run(gapMs);
  ben.press("left");
  ben.close();
  ben.device.trouble(60_000);

  expect((await table.roundEnd()).result).toEqual({ winner: null, reason: "forfeit" });
});

describe("a modified client", () => {
  test("that ticks but never takes its rows forfeits", async () => {
    const { table, ann, ben } = await playing();
    const puppet = await table.puppet(ben.device);
    tickOnly(table, puppet);
    await table.attack(ann);

    expect((await table.roundEnd()).result).toEqual({ winner: 0, reason: "forfeit" });
    expect(puppet.refusals()).toEqual([]);
  });

  test("cannot stop gravity by withholding actions, nor run ahead of the relay's clock", async () => {
    const { world, table, ben } = await playing();
    const puppet = await table.puppet(ben.device);
    await world.run(25_000);
    puppet.play(0, [packAction(27_000, "left")]);
    puppet.play(0, [packAction(25_000, "left")]);
    await world.run(200);

    expect(puppet.refusals()).toEqual(["tooEarly"]);
    expect(table.round.play.boards[1].pieces).toBe(1);
    expect(table.round.lateness[1].spentMs).toBeGreaterThan(22_000);
  });
});

describe("the relay's own trouble", () => {
  const outages: Record<string, (world: World) => void> = {
    crash: (world) => world.machine.crash(40_000),
    stall: (world) => world.machine.stall(40_000),
    "commit that hangs": (world) => world.disk.hang(40_000),
    "log that fails": (world) => world.disk.fail("log", 40_000),
  };

  test.each(Object.keys(outages))("a %s, and ten seconds after it, is charged to nobody", async (outage) => {
    const { world, table, ben } = await playing();
    ben.device.goOffline(120_000);
    outages[outage]?.(world);
    // A room whose log fails is loaded again at each reconnect, and is excused from the last of them.
    await world.run(40_000 + RELAY_LIMITS.excuseMs - 2000);
    expect(table.history.events("latenessCounted")).toEqual([]);
    await world.run(6000);

    expect(table.round.lateness.map(({ late }) => late)).toEqual([false, true]);
    expect(table.round.lateness[1].spentMs).toBeLessThanOrEqual(5000);
  });

  test("a slow commit does not count towards the second in which rows must be taken", async () => {
    const { world, table, ann, ben } = await playing();
    ben.device.latencyMs = 200;
    await table.attack(ann);
    world.disk.hang(RELAY_LIMITS.stallMs - 50);
    await world.run(3000);

    expect(table.round.play.boards[1].rowsReceived).toBeGreaterThan(0);
    expect(table.history.events("latenessCounted")).toEqual([]);
  });
});

test.each([150, 350, 550])("a round that is decided %i ms before its start ends at its first tick", async (earlyMs) => {
  const { world, table, ann, ben } = await seated();
  const puppets = [await table.puppet(ann.device), await table.puppet(ben.device)];
  for (const puppet of puppets) puppet.send({ type: "request", id: 1, request: { type: "ready", ready: true } });
  await world.until(() => table.room.round);
  await world.run(table.round.startsAt - earlyMs - 200 - world.machine.now());
  // A request starts a new rest, which would otherwise end with the countdown.
  puppets[0].send({ type: "request", id: 2, request: { type: "ready", ready: true } });
  await world.run(200);
  const drops = Array.from({ length: 30 }, (_, ms) => packAction(ms, "hardDrop"));
  puppets[0].play(0, drops.slice(0, playRound(table.round.play, 0, drops).next));
  puppets[1].play(0, [packAction(40, "tick")]);
  const { startsAt } = await table.roundEnd();

  expect(table.history.events("roundEnded")[0].at - startsAt).toBeLessThanOrEqual(RELAY_LIMITS.tickMs);
});
