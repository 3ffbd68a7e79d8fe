import { type Board, packAction } from "@shadowdrop/engine";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { describe, expect, test } from "vitest";
import { keepPlaying, playing, seated, topOut } from "../testing/table";
import { Page } from "../world/page";

describe("a page that was rendered a while ago", () => {
  test("is sent what it missed, and hears of each event once", async () => {
    const { world, table, ann, ben } = await playing();
    keepPlaying(ben);
    const device = world.device("Cho");
    const snapshot = world.render(device, table.code);
    await table.ask(ann, { type: "say", text: "before" });
    device.stall(2000);
    const cho = new Page(device, table.code, { snapshot });
    const said: string[] = [];
    cho.session.onEvent((event) => event.type === "said" && said.push(event.text));
    await table.ask(ann, { type: "say", text: "during" });
    await table.live(cho);
    await table.ask(ann, { type: "say", text: "after" });
    topOut(ann);
    await table.audit();

    expect(said).toEqual(["before", "during", "after"]);
    expect(world.counts.get("snapshotFallback")).toBeUndefined();
  });

  test("gets a snapshot if it claims a position that the log has not reached", async () => {
    const { world, table } = await seated();
    const { heard } = await table.puppet(world.device("Cho"), 1_000_000);
    expect(heard[0]?.type).toBe("snapshot");
  });
});

describe("a player who was offline", () => {
  test("for 10 s loses no move, and takes the rows that were sent meanwhile", async () => {
    const { world, table, ann, ben } = await playing();
    ann.device.goOffline(10_000);
    await table.attack(ben);
    await table.attack(ann);
    const { pieces, score, rowsSent } = ann.board as Board;
    expect(table.round.play.boards[0].pieces).toBe(0);
    await world.run(14_000);

    const [annBoard, benBoard] = table.round.play.boards;
    expect(annBoard).toMatchObject({ pieces, score, rowsReceived: benBoard.rowsSent });
    expect(benBoard.rowsReceived).toBe(rowsSent);
    expect(world.counts.get("snapshotFallback")).toBeUndefined();
    topOut(ben);
    await table.audit();
  });

  test("resends what was logged but not acknowledged, and it counts once", async () => {
    const { world, table, ann, ben } = await playing();
    ann.device.trouble(0);
    ann.wire?.deafen();
    ann.press("hardDrop");
    await world.run(6000);
    expect(table.round.play.boards[0].pieces).toBe(1);

    const puppet = await table.puppet(ben.device);
    const [lastId, drop] = [table.round.play.boards[1].timeMs + 1, packAction(6500, "hardDrop")];
    puppet.play(lastId, [drop]);
    puppet.play(lastId, [drop]);
    puppet.play(lastId, [drop, packAction(6501, "hardDrop")]);
    await world.run(200);
    expect(table.round.play.boards[1].pieces).toBe(2);
    expect(puppet.refusals()).toEqual([]);
  });

  test("for longer than the buffer reaches gets a snapshot, and plays their own actions on top", async () => {
    const { world, table, ann, ben } = await playing();
    // A stalled relay charges nobody, so the round outlasts the buffer.
    ann.device.goOffline(2 * RELAY_LIMITS.backfillAgeMs + 3000, 1000);
    await world.run(2000);
    await table.attack(ann);
    const { rowsSent } = ann.board as Board;
    while (world.now < ann.device.offlineUntil) {
      world.machine.stall(1500);
      await world.run(8000);
    }
    await table.live(ann);
    await world.run(1000);

    expect(world.counts.get("snapshotFallback")).toBe(1);
    expect(table.round.play.boards[1].rowsReceived).toBe(rowsSent);
    topOut(ben);
    await table.audit();
  });
});

test("a spectator fast-forwards through a gap, piece by piece, and is then just behind again", async () => {
  const { world, table, ann } = await playing();
  const cho = await table.join("Cho");
  const shown: number[] = [];
  cho.onFrame = () => shown.push(cho.session.boardsAt(cho.device.now())?.[0].pieces ?? -1);
  cho.device.stall(4000, ["down"]);
  for (let piece = 0; piece < 7; piece++) {
    await world.run(500);
    ann.press("hardDrop");
  }
  expect(shown.at(-1)).toBe(0);
  await world.run(2500);

  expect([...new Set(shown)]).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("the buffer empties by itself once a room is quiet", async () => {
  const { world, table, ann } = await playing();
  topOut(ann);
  await table.roundEnd();
  const room = world.machine.relay.running.get(table.code);
  expect(room?.backfillBytes).toBeGreaterThan(0);
  await world.run(2 * RELAY_LIMITS.backfillAgeMs + 1000);

  expect(room?.backfillBytes).toBe(0);
});

test("a refusal that the connection survived is not shown as the cause of a later reconnect", async () => {
  const { world, table, ann } = await playing();
  const second = await table.join(ann.device);
  ann.wire?.holdUp(1000);
  topOut(ann);
  await table.ask(second, { type: "takeControl" });
  await world.run(5000);
  ann.wire?.cut();
  await world.until(() => ann.view.connection === "reconnecting");

  expect(ann.view.refusal).toBeNull();
});

test("between rounds a player who is cut off keeps trying every second, and a spectator slows down", async () => {
  const { world, table, ann } = await seated();
  const eve = await table.join("Eve");
  const tries = [ann, eve].map(() => new Set());
  world.machine.crash(31_000);
  for (let ms = 0; ms < 30_000; ms += 100) {
    await world.run(100);
    for (const [index, page] of [ann, eve].entries()) tries[index].add(page.wire);
  }
  expect(tries[0].size).toBeGreaterThan(24);
  expect(tries[1].size).toBeLessThan(12);
});
