import { packAction } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { describe, expect, test } from "vitest";
import { playing, seated, Table, topOut } from "../testing/table";

const READY = { type: "ready", ready: true } as const;
const ON_TIME = { late: false, spentMs: 0 };

describe("a hidden tab", () => {
  test("with one timer a minute is neither paused nor late, and takes its rows", async () => {
    const { world, table, ann, ben } = await playing();
    ann.hide(60_000);
    await table.attack(ben);
    await world.run(40_000);

    expect(table.round.result).toBeNull();
    expect(table.history.events("latenessCounted")).toEqual([]);
    expect(table.round.play.boards[0].pieces).toBeGreaterThan(0);
    expect(table.round.play.boards[0].rowsReceived).toBe(table.round.play.boards[1].rowsSent);
  });

  test("keeps its seat and its socket for ten minutes, and then starts a round on time", async () => {
    const { world, table, ann, ben } = await seated();
    await table.ask(ann, READY);
    const { wire } = ann;
    ann.hide(60_000);
    await world.run(600_000);
    await table.startRound(ben);
    await world.run(10_000);

    expect(ann.wire).toBe(wire);
    expect(ann.view).toMatchObject({ seat: 0, control: "here", phase: "playing" });
    expect(table.round.lateness[0]).toEqual(ON_TIME);
  });
});

describe("a second tab", () => {
  test("shares the one seat, says that it is played elsewhere, and can take over", async () => {
    const { world, table, ann, ben } = await playing();
    ann.press("hardDrop");
    await world.run(300);
    const second = await table.join(ann.device);
    expect(table.room.members).toHaveLength(2);
    expect([ann.view.control, second.view.control, second.view.seat]).toEqual(["here", "elsewhere", 0]);
    expect(second.press("hardDrop")).toBeNull();

    await table.ask(second, { type: "takeControl" });
    expect(second.press("hardDrop")?.pieces).toBe(2);
    await world.run(300);
    expect(ann.view.control).toBe("elsewhere");
    expect(ann.press("hardDrop")).toBeNull();
    expect(ben.view.room?.round?.play.boards[0].pieces).toBe(2);
  });

  test("fences the first, whose late actions are not logged", async () => {
    const { world, table, ann } = await playing();
    const second = await table.join(ann.device);
    ann.wire?.holdUp(1000);
    topOut(ann);
    await table.ask(second, { type: "takeControl" });
    await world.run(2000);

    expect(world.counts.get("fencedTab")).toBeGreaterThan(0);
    expect(table.round.play.boards[0].pieces).toBe(0);
  });

  test("that gives control back at once leaves the first to carry on from its actions in flight", async () => {
    const { world, table, ann, ben } = await seated();
    const second = await table.join(ann.device);
    await table.startRound(ann, ben);
    await world.run(100);
    // The first tab's request lands just after the second's, and its batch well after both.
    ann.device.latencyMs = 300;
    void ann.session.request({ type: "takeControl" });
    ann.device.latencyMs = 700;
    ann.press("hardDrop");
    await world.run(200);
    ann.device.latencyMs = 20;
    await table.ask(second, { type: "takeControl" });
    await world.until(() => ann.view.control === "elsewhere", 100);
    await world.until(() => ann.view.control === "here", 200);
    expect(table.round.play.boards[0].pieces).toBe(0);
    ann.press("hardDrop");
    await world.run(1000);

    expect(table.round.play.boards[0].pieces).toBe(2);
    topOut(ben);
    await table.audit();
  });

  test("that plays before it gives control back voids the first's actions in flight, with no refusal", async () => {
    const { world, table, ann } = await playing();
    await world.run(200);
    ann.wire?.holdUp(1000);
    void ann.session.request({ type: "takeControl" });
    ann.press("hardDrop");
    await world.run(200);
    const second = await table.puppet(ann.device);
    second.play(0, [packAction(0, "left")]);
    await world.run(1000);
    expect(table.round.play.boards[0].pieces).toBe(0);

    ann.press("hardDrop");
    await world.run(300);
    expect(table.round.play.boards[0].pieces).toBe(1);
  });

  test("does not take over by reconnecting, while the tab in control may only be reloading", async () => {
    const { world, table, ann } = await seated();
    const second = await table.join(ann.device);
    ann.close();
    second.wire?.cut();
    await world.run(1800);

    expect(second.view).toMatchObject({ connection: "live", control: "elsewhere" });
  });
});

describe("a reload", () => {
  test("keeps the actions that were never sent", async () => {
    const { table, ann, ben } = await playing();
    ann.wire?.halfOpen();
    for (const kind of ["left", "hardDrop", "hold", "hardDrop"] as const) ann.press(kind);
    ann.session.advance();
    const before = ann.board;
    const reloaded = await table.live(ann.reload());

    expect(reloaded.board).toMatchObject({ rows: before?.rows, hold: before?.hold, pieces: 2 });
    topOut(ben);
    expect((await table.roundEnd()).play.boards[0].pieces).toBe(2);
    await table.audit();
  });

  test("whose first socket is dead tries another within seconds", async () => {
    const { world, ann } = await playing();
    const reloaded = ann.reload();
    await world.until(() => reloaded.wire?.isSound);
    reloaded.wire?.halfOpen();
    await world.run(4000);

    expect(reloaded.view.control).toBe("here");
  });

  test("waits no longer for a dead socket because earlier ones were refused", async () => {
    const { world, ann } = await playing();
    world.machine.crash(15_000);
    const reloaded = ann.reload();
    await world.until(() => reloaded.wire?.isSound);
    reloaded.wire?.halfOpen();
    await world.run(4000);

    expect(reloaded.view.control).toBe("here");
  });

  test("on a network too slow for its first try waits longer for the next", async () => {
    const { world, ann } = await seated();
    ann.device.latencyMs = 1200;
    const reloaded = ann.reload();
    await world.until(() => reloaded.view.connection === "live", 10_000);
  });

  test("is not undone by the hello of the page before it, arriving late", async () => {
    const { world, table, ann } = await playing();
    const abandoned = ann.reload();
    await world.until(() => abandoned.wire?.isSound);
    abandoned.wire?.holdUp(1000);
    await world.run(100);
    const latest = await table.live(abandoned.reload());
    await world.run(2000);

    expect(latest.view.control).toBe("here");
  });
});

test("a reconnect before the old socket has closed is not undone when it does", async () => {
  const { world, table, ann } = await playing();
  const { epoch } = table.room.seats[0] ?? {};
  ann.device.trouble(0);
  ann.wire?.halfOpen(20_000);
  await world.run(25_000);

  expect(ann.view).toMatchObject({ connection: "live", control: "here" });
  expect(table.room.seats[0]?.epoch).toBe(epoch);
  expect(table.history.events("departed")).toEqual([]);
  expect(table.round.lateness[0].late).toBe(false);
});

describe("pressing together", () => {
  test("two Rematches start one round", async () => {
    const { table, ann, ben } = await playing();
    topOut(ann);
    await table.roundEnd();

    expect(await table.askTogether([ann, READY], [ben, READY])).toEqual([null, null]);
    expect(table.room.roundsStarted).toBe(2);
    expect(table.room.match?.wins).toEqual([0, 1]);
  });

  test("two Joins fill one seat, and the other guest is told why", async () => {
    const table = await Table.open();
    await table.sit("Ann");
    const [ben, cho] = [await table.join("Ben"), await table.join("Cho")];
    cho.device.latencyMs++;
    await table.world.run(1000);

    expect(await table.askTogether([ben, { type: "sit" }], [cho, { type: "sit" }])).toEqual([null, "seatsTaken"]);
    expect([ben.view.seat, cho.view.seat, cho.view.room?.seats[1]?.member]).toEqual([1, null, "ben"]);
  });
});

test.each(["leave", "stand", "close"] as const)("a player's %s in the countdown cancels the round", async (how) => {
  const { world, table, ann, ben } = await seated();
  await table.askTogether([ann, READY], [ben, READY]);
  await world.run(1000);
  expect(ann.view.phase).toBe("countdown");
  if (how === "close") ben.close();
  else await table.ask(ben, { type: how });
  await world.run(5000);

  expect(ann.view.phase).toBe("waiting");
  expect(table.room).toMatchObject({ round: null, match: null, standings: [] });
  expect(table.room.seats[1]?.member).toBe(how === "close" ? "ben" : undefined);
});

describe("topping out", () => {
  test.each([false, true])("and closing the tab in the same instant (abruptly: %s) is a loss", async (abruptly) => {
    const { table, ann } = await playing();
    topOut(ann);
    ann.close(abruptly);

    expect((await table.roundEnd(1000)).result).toEqual({ winner: 1, reason: "topOut" });
    await table.audit();
  });

  test.each([
    { slow: "ann", gapMs: 30, winner: 1 },
    { slow: "ben", gapMs: 30, winner: 1 },
    { slow: "ann", gapMs: 0, winner: null },
    { slow: "ben", gapMs: 0, winner: null },
  ] as const)("$gapMs ms apart has one result when $slow is heard last", async ({ slow, gapMs, winner }) => {
    const duel = await playing();
    const { world, table, ann, ben } = duel;
    await world.run(200);
    duel[slow].device.stall(600, ["up"]);
    await world.run(100);
    // Both are dealt the same pieces, so the same drops from the same round time end in the same millisecond.
    const dropFrom = (page: typeof ann, roundMs: number) => {
      const now = page.device.now();
      const at = now - ((page.session.roundTimeAt(now) ?? 0) - roundMs);
      while (page.session.input("hardDrop", at));
    };
    dropFrom(ann, 200);
    dropFrom(ben, 200 + gapMs);

    expect((await table.roundEnd()).result).toEqual({ winner, reason: "topOut" });
    await table.audit();
  });
});

describe("when someone goes", () => {
  test("the host's role passes on, and their seat can be taken", async () => {
    const { table, ann, ben } = await playing();
    const cho = await table.join("Cho");
    await table.ask(ann, { type: "leave" });
    ann.close();

    expect(table.round.result).toEqual({ winner: 1, reason: "resign" });
    expect(table.room.host).toBe("ben");
    expect(await table.ask(cho, { type: "sit" })).toBeNull();
    await table.startRound(ben, cho);
    expect(table.round.players.map(({ id }) => id)).toEqual(["cho", "ben"]);
  });

  test("anyone can free the abandoned seat, once a reload would have been over", async () => {
    const { world, table, ann, ben } = await seated();
    ann.close();
    await world.run(LIMITS.absenceGraceMs / 2);
    expect(await table.ask(ben, { type: "freeSeat", seat: 0 })).toBe("seatInUse");
    await world.run(LIMITS.absenceGraceMs);

    expect(await table.ask(ben, { type: "freeSeat", seat: 0 })).toBeNull();
    expect((await table.sit("Cho")).view.seat).toBe(0);
  });
});
