import { decodeRelayMessage, encodeClientMessage, PROTOCOL_VERSION } from "@shadowdrop/protocol";
import { describe, expect, test } from "vitest";
import { seated, startWorld, Table, topOut } from "../testing/table";
import { Wire } from "../world/wire";

const choose = (attack, more = {}) => ({ type: "configure", settings: { attack, ...more } });

/** What a client hears that says the first release's hello. */
async function releasedClient({ world, code }, position = null) {
  const heard = [];
  const hello = { type: "hello", version: PROTOCOL_VERSION, tab: "t", page: "p", position, fresh: true };
  const wire = new Wire(world.device("Old"), code, {
    opened: () => wire.send(encodeClientMessage(hello)),
    received: (frame) => heard.push(decodeRelayMessage(frame)),
    closed: () => heard.push({ type: "closed" }),
  });
  world.witness.rogues.add(wire);
  await world.run(1000);
  return heard;
}

const TURNED_AWAY = [
  { refusal: { code: "versionMismatch", message: expect.stringContaining("bonus") } },
  { type: "closed" },
];

describe("a client of the first release", () => {
  test("is turned away when bonus attacks come on, and while they are", async () => {
    const { world, table, ann, ben } = await seated();
    const inside = await releasedClient(table);
    await table.ask(ann, choose("bonus"));
    await world.run(1000);
    expect(inside.slice(-2)).toMatchObject(TURNED_AWAY);
    expect(JSON.stringify(inside.slice(0, -2))).not.toContain("bonus");
    expect(await releasedClient(table)).toMatchObject(TURNED_AWAY);
    expect(ben.view.connection).toBe("live");
  });

  test("is never told of the rule where the host only names the plain one", async () => {
    const { world, table, ann, ben } = await seated();
    const inside = await releasedClient(table);
    await table.ask(ben, { type: "ready", ready: true });
    await table.ask(ann, choose("plain", { public: true }));
    await world.run(1000);
    expect(JSON.stringify(inside)).toContain('"public":true');
    expect(JSON.stringify(inside)).not.toMatch(/"attack"|refusal|closed/);
    expect(table.room.seats[1].ready).toBe(true);
  });

  test("that slept through a bonus round is not left to replay it", async () => {
    const { table, ann, ben } = await seated();
    const { position } = table.room;
    await table.ask(ann, choose("bonus"));
    await table.startRound(ann, ben);
    topOut(ben);
    await table.roundEnd();
    await table.ask(ann, choose("plain"));
    expect((await releasedClient(table, position)).slice(0, 2)).toMatchObject([
      { type: "snapshot" },
      { type: "welcome" },
    ]);
  });

  test("is not sent to a bonus room by quick match", async () => {
    const world = startWorld();
    const table = await Table.open(world, true);
    const ann = await table.sit("Ann");
    await table.ask(ann, choose("bonus"));
    expect(await world.wait(world.machine.relay.quickMatch(world.device("Old").guest))).not.toBe(table.code);
  });
});

test("a bonus round survives a killed relay, and its replay has the rule", async () => {
  const { world, table, ann, ben } = await seated();
  await table.ask(ann, choose("bonus"));
  await table.startRound(ann, ben);
  await table.attack(ann);
  world.machine.crash(1000);
  await world.run(8000);
  const [own, other] = table.round.play.boards;
  expect(own.rowsSent).toBeLessThan(own.lines);
  expect(other.rowsReceived).toBe(own.rowsSent);
  topOut(ben);
  await table.audit();
  expect(world.counts.get("bonusAttack")).toBe(1);
});
