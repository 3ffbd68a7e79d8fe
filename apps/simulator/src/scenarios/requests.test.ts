import { localTime, remainingAt } from "@shadowdrop/clock";
import { LIMITS } from "@shadowdrop/protocol";
import { describe, expect, test } from "vitest";
import { playing, seated } from "../testing/table";
import { Page, Tab } from "../world/page";

const HELLO = { type: "say", text: "hello" } as const;
const READY = { type: "ready", ready: true } as const;

const said = (table) => table.history.events("said").length;

function newsOf(page: Page) {
  const heard: string[] = [];
  page.session.onRequest((news) => heard.push(`${news.request.type} ${news.is}`));
  return heard;
}

describe("a request whose reply is lost", () => {
  test.each([
    ["the connection", ({ ann }) => ann.wire.cut()],
    ["a crash of the relay", ({ world }) => world.machine.crash(2000)],
    ["a restart of the relay", ({ world }) => world.machine.restart(2000)],
  ])("with %s is done once, and known to be", async (_name, lose) => {
    const duel = await seated();
    const { world, table, ann } = duel;
    const news = newsOf(ann);
    ann.wire?.deafen();
    const answer = ann.session.request(HELLO);
    await world.until(() => said(table) === 1);
    expect(ann.session.pending).toEqual([HELLO]);
    lose(duel);

    expect(await world.wait(answer)).toBeNull();
    expect([said(table), news, ann.session.pending]).toEqual([1, ["say pending", "say done"], []]);
  });

  test("is not done again by the next page, or by a copy of the tab", async () => {
    const { world, table, ann } = await seated();
    ann.wire?.holdUp(3000);
    void ann.session.request(HELLO);
    const tab = new Tab();
    tab.save(ann.tab.load() ?? "");
    const pages = [new Page(ann.device, table.code, { tab }), ann.reload()];
    expect(pages.map(({ session }) => session.pending)).toEqual([[HELLO], [HELLO]]);
    const news = pages.map(newsOf);
    await world.run(5000);

    expect([said(table), news]).toEqual([1, [["say done"], ["say done"]]]);
  });

  test("is not done again once the room has forgotten its receipt", async () => {
    const { world, table, ann, ben } = await seated();
    ann.wire?.deafen();
    const answer = ann.session.request({ type: "clock", command: { type: "set", ms: 9000 } }, { withinMs: 600_000 });
    await world.until(() => table.room.clock.countdown);
    ann.device.sleep(60_000);
    ann.device.goOffline(60_000);
    for (let count = 0; count < LIMITS.receipts; count++) {
      await table.ask(ben, { type: "rename", name: `Ben ${count}` });
      await world.run(500);
    }
    expect((await world.wait(answer))?.code).toBe("connectionLost");
    expect(table.history.events("clockChanged")).toHaveLength(1);
  });
});

describe("a request made offline", () => {
  test("waits, through a reload, and goes when the connection is back", async () => {
    const { world, table, ann } = await seated();
    ann.device.goOffline(5000);
    ann.wire?.cut();
    await world.run(500);
    void ann.session.request(HELLO);
    ann.close();
    const news = newsOf(new Page(ann.device, table.code, { tab: ann.tab }));
    await world.run(12_000);
    expect([said(table), news]).toEqual([1, ["say done"]]);
  });

  test("fails after a while, and is then never done", async () => {
    const { world, table, ann } = await seated();
    ann.device.goOffline(20_000);
    ann.wire?.cut();
    await world.run(500);
    expect(await world.wait(ann.session.request(READY))).toMatchObject({ values: { cause: "neverSent" } });
    await table.live(ann);
    await world.run(1000);
    expect(table.room.seats[0]?.ready).toBe(false);
  });

  test("does not stop one screen's clock while the others run", async () => {
    const { world, table, ann, ben } = await seated();
    await table.ask(ann, { type: "clock", command: { type: "set", ms: 60_000 } });
    await table.ask(ann, { type: "clock", command: { type: "start" } });
    ann.device.goOffline(5000);
    const answer = ann.session.request({ type: "clock", command: { type: "pause" } });
    expect(ann.view.clock.running).toBe(false);
    await world.run(2000);
    const read = ({ view, device }: Page) => remainingAt(view.clock, localTime(device.now()));
    expect(Math.abs(read(ann) - read(ben))).toBeLessThan(100);

    expect(await world.wait(answer)).toBeNull();
    await world.run(100);
    expect([ann.view.clock.running, read(ann)]).toEqual([false, read(ben)]);
  });
});

test("a request that was held up on its way until the page had given it up is not done", async () => {
  const { world, table, ann } = await seated();
  ann.wire?.holdUp(1500);
  const answer = ann.session.request(READY, { withinMs: 1000 });
  expect((await world.wait(answer))?.code).toBe("connectionLost");
  await world.run(3000);
  expect(table.history.events("readied")).toEqual([]);
});

test("a request too large for a frame is refused with its cause, and the socket stays", async () => {
  const { world, ann } = await seated();
  const { wire } = ann;
  const refusals = await world.wait(
    Promise.all([
      ann.session.request({ type: "say", text: "x".repeat(17_000) }),
      ann.session.request({ type: "mute", member: "x".repeat(17_000), muted: true }),
    ]),
  );
  await world.run(1000);
  expect(refusals.map((each) => each?.values)).toMatchObject([{ cause: "longMessage" }, { cause: "longRequest" }]);
  expect(ann.wire).toBe(wire);
});

describe("a seat whose page has gone", () => {
  test("goes back to the tab that it was copied from, in time to play on", async () => {
    const { world, table, ann } = await playing();
    const tab = new Tab();
    tab.save(ann.tab.load() ?? "");
    const copy = await table.live(new Page(ann.device, table.code, { tab }));
    await world.run(200);
    expect([ann.view.control, copy.view.control]).toEqual(["elsewhere", "here"]);

    copy.close();
    await world.run(2500);
    expect(ann.press("hardDrop")?.pieces).toBe(1);
    await world.run(1000);
    expect(table.round.lateness[0].late).toBe(false);
  });

  test("is only lent to another tab while its own is cut off", async () => {
    const { world, table, ann } = await seated();
    const other = await table.join(ann.device);
    ann.hide(60_000);
    ann.wire?.cut();
    await world.run(2500);
    expect(other.view.control).toBe("here");

    ann.show();
    await table.live(ann);
    await world.run(200);
    expect([ann.view.control, other.view.control]).toEqual(["here", "elsewhere"]);
  });
});
