import { createGuest, createRoom, createTournament, openTournament, until } from "@shadowdrop/client";
import { TestServer } from "@shadowdrop/testing/server";
import { describeWith } from "@shadowdrop/testing/services";
import { enter } from "@shadowdrop/testing/sessions";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { runInTerminal, startPiped } from "../testing/command";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

test("it opens a room with the chosen rules and clock, and prints the link", async () => {
  const terminal = startPiped([
    `${server.url}/`,
    "--open",
    "--bot=1",
    "--first-to=3",
    "--arrival=queued",
    "--clock=7:30",
  ]);
  const [, link] = await terminal.prints(/The room's link is (\S+)\n/);
  const { room } = await until(
    await enter(link, "Friend"),
    (view) => view.room.clock.countdown.remainingMs === 450_000,
  );
  expect(room.settings).toMatchObject({ firstTo: 3, arrival: "queued", public: false });
  expect(room.seats[0].member).toBe(room.host);
});

test("a quick match moves it on to someone who waits elsewhere", async () => {
  const terminal = startPiped([server.url, "--quick", "--bot=1"]);
  await terminal.prints(/is ready|took a seat/);
  const waiter = await createGuest(server.url, "Waiter");
  const link = await createRoom(server.url, { token: waiter.token, sit: true, public: true });
  await until(await enter(link, waiter), ({ room }) => room.seats[1]?.ready);
  expect((await terminal.kill()).stdout).toContain(`* Quick match in ${link}\n`);
});

describeWith(["tmux"], "in a terminal", () => {
  test("a person and a bot enter a tournament, are taken to each table and are told their places", async () => {
    const { token } = await createGuest(server.url, "Organiser");
    const link = await createTournament(server.url, { name: "Cup", format: "doubleKnockout", firstTo: 1 }, token);
    const organiser = openTournament(link, { token, WebSocket });
    onTestFinished(() => organiser.close());
    const person = runInTerminal([link, "--name=Ada"]);
    const bot = startPiped([link, "--bot=1", "--name=Robot"]);
    await person.shows(/Cup.*Checked in as Ada.*2 checked in/s);

    for (const stage of [1, 2]) {
      expect(await organiser.request({ type: "pair" })).toBeNull();
      await until(organiser, ({ tournament }) => tournament.draft);
      expect(await organiser.request({ type: "start" })).toBeNull();
      await person.shows(new RegExp(`Robot ✓.*Stage ${stage}, table 1.*Enter: get ready`, "s"));
      const { entrants, stages } = organiser.view.tournament;
      const adaIsFirst = stages.at(-1).tables[0].players[0] === entrants.find(({ name }) => name === "Ada").id;
      expect(await organiser.request({ type: "correct", table: 1, score: adaIsFirst ? [1, 0] : [0, 1] })).toBeNull();
      await person.shows(`Stage ${stage}: you won 1–0 against Robot`);
    }
    await person.shows(/Your place: 1 of 2.*status 0, modes restored/s);
    expect(await bot.finished).toMatchObject({ status: 0, stdout: expect.stringContaining("Your place: 2 of 2") });
  });
});
