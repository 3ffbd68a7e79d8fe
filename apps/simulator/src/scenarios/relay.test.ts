import { LIMITS, spectatorCount } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { describe, expect, test, vi } from "vitest";
import { playing, seated, startWorld, Table, topOut } from "../testing/table";
import { Page } from "../world/page";

describe("an idle room", () => {
  test("leaves memory as one snapshot, and comes back as it was", async () => {
    const { world, table, ann, ben } = await playing();
    topOut(ben);
    await table.roundEnd();
    ann.close();
    ben.close();
    await world.run(RELAY_LIMITS.idleMs + 1000);
    expect(world.machine.relay.running.size).toBe(0);
    expect(world.disk.load(table.code)?.chunks).toEqual([]);

    const back = await table.join(ann.device);
    expect(back.view).toMatchObject({ seat: 0, control: "here", room: { match: { wins: [1, 0] } } });
    await table.audit();
  });

  test("stays while someone is in it, or while a result is not yet in the archive", async () => {
    const { world, table, ann, ben } = await playing();
    const watched = await Table.open(world);
    await watched.join("Cho");
    world.disk.fail("archive", 2 * RELAY_LIMITS.idleMs);
    topOut(ben);
    await table.roundEnd();
    ann.close();
    ben.close();
    await world.run(1.5 * RELAY_LIMITS.idleMs);
    expect([...world.machine.relay.running.keys()]).toEqual([table.code, watched.code]);
    await world.run(RELAY_LIMITS.idleMs);

    expect([...world.machine.relay.running.keys()]).toEqual([watched.code]);
    expect(world.disk.rounds.has(table.round.id)).toBe(true);
  });
});

test("a fault in one room is reported, ends there, and is recovered from", async () => {
  const { world, table, ann, ben } = await playing();
  const other = await Table.open(world);
  const cho = await other.sit("Cho");
  const { wire } = cho;
  const reports: unknown[] = [];
  world.machine.onReport = (error) => reports.push(error);
  const fault = new Error("Planted");
  // The witness runs inside the relay's own call to send.
  vi.spyOn(world.witness, "told").mockImplementation(({ code }) => {
    if (code === table.code && reports.length === 0) throw fault;
  });
  topOut(ann);
  await table.roundEnd();
  await table.audit();

  expect(reports).toEqual([fault]);
  expect(ben.view.room?.round?.result).toEqual({ winner: 1, reason: "topOut" });
  expect(cho.wire).toBe(wire);
  expect(await other.ask(cho, { type: "say", text: "still here" })).toBeNull();
});

describe("a commit that fails", () => {
  test("acknowledges nothing and tells nobody, and actions and requests go through once it works", async () => {
    const { world, table, ann, ben } = await playing();
    await world.run(500);
    const { position } = table.room;
    world.disk.fail("log", 5000);
    ann.press("hardDrop");
    const answer = ann.session.request({ type: "say", text: "held up" });
    await world.until(() => ann.view.refusal?.code === "unavailable");
    await world.run(4000);
    expect([table.room.position, ann.view.room?.position, ben.view.room?.position]).toEqual(Array(3).fill(position));
    expect(ann.board?.pieces).toBe(1);
    await world.run(5000);

    expect(ben.view.room?.round?.play.boards[0].pieces).toBe(1);
    expect([await answer, table.history.events("said").length]).toEqual([null, 1]);
  });

  test("but was in fact written counts once", async () => {
    const { world, table, ann } = await playing();
    world.disk.fail("log", 100, true);
    topOut(ann);
    await table.audit();

    expect(world.counts.get("failedCommitWritten")).toBe(1);
    expect(table.room.match?.wins).toEqual([0, 1]);
  });
});

test("a round that ends as the relay shuts down is archived, and the room is told so", async () => {
  const { world, table, ann } = await playing();
  topOut(ann);
  await table.roundEnd();
  world.machine.restart(500);
  await world.run(3000);

  expect(ann.view.room?.round?.replayStored).toBe(true);
  await table.audit();
});

test("the lobby reads only the rooms that it shows, waiting ones first, and no unlisted one", async () => {
  const world = startWorld();
  const unlisted = await Table.open(world);
  (await unlisted.sit("Hidden")).hide(60_000);
  for (let i = 0; i < 3 * RELAY_LIMITS.lobbyRooms; i++) {
    (await (await Table.open(world, true)).join(`Guest${i}`)).hide(60_000);
  }
  const waiting = await Table.open(world, true);
  await waiting.sit("Ann");
  const { relay } = world.machine;
  const reads = [...relay.running.values()].map((room) => vi.spyOn(room, "state", "get"));
  const shown = await relay.lobby();

  expect(shown).toHaveLength(RELAY_LIMITS.lobbyRooms);
  expect(shown[0]).toMatchObject({ code: waiting.code, names: ["Ann", null] });
  expect(shown.map(({ code }) => code)).not.toContain(unlisted.code);
  expect(reads.filter((read) => read.mock.calls.length > 0)).toHaveLength(RELAY_LIMITS.lobbyRooms);
});

test("a crowd beyond the list is counted, each person once, as they come and go", async () => {
  const { world, table } = await seated();
  const size = LIMITS.listedOnArrival + 6;
  const pages = Array.from(
    { length: size },
    (_, i) => new Page(world.device(`Fan${i}`), table.code, { frameMs: 5000 }),
  );
  const [first, last] = [pages[0], pages.at(-1)];
  if (!first || !last) throw new Error("There is no crowd");
  new Page(world.device("Projector"), table.code, { watchOnly: true });
  await world.run(1000);
  expect([spectatorCount(table.room), table.room.members.length]).toEqual([size, LIMITS.listedOnArrival]);

  pages.at(-2)?.close();
  await table.ask(first, { type: "leave" });
  first.close();
  await world.run(1000);
  expect(spectatorCount(table.room)).toBe(size - 2);

  // There is room on the list now, so a second tab moves its guest there from the crowd.
  await table.join(last.device);
  await world.run(1000);
  expect(spectatorCount(table.room)).toBe(size - 2);
});
