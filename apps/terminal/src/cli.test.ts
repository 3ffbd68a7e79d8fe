import { createRoom, until } from "@shadowdrop/client";
import { TestServer } from "@shadowdrop/testing/server";
import { describeWith } from "@shadowdrop/testing/services";
import { enter, topOut } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test } from "vitest";
import { runInTerminal, runPiped } from "./testing/command";
import { tbpArguments } from "./testing/tbp";

const ESCAPE = "\x1b";
const RESTORED = "alternate 0 cursor 1 wrap 1";
const CRASH_ON_SIGUSR2 = "--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error('crashed'))})";

async function roomWithOpponent(settings = {}) {
  const server = new TestServer();
  onTestFinished(() => server.dispose());
  const link = await createRoom((await server.start()).url);
  const opponent = await enter(link, "Opponent");
  await opponent.request({ type: "sit" });
  await opponent.request({ type: "configure", settings });
  await opponent.request({ type: "ready", ready: true });
  return { server, link, opponent };
}

describeWith(["tmux"], "in a terminal", () => {
  test("a person gets ready, plays, chats, resigns, asks for a rematch and quits", async () => {
    const { link, opponent } = await roomWithOpponent({ rated: true });
    const terminal = runInTerminal([link, "--name", "Typist"]);
    await terminal.shows("Rated. Enter: get ready");
    await terminal.shows("Typist 1500? 0–0 Opponent 1500?");
    expect(terminal.modes()).toBe("alternate 1 cursor 0 wrap 0");
    terminal.press("s", "99", "Enter");
    await terminal.shows("Give minutes, or minutes:seconds");
    terminal.press("s", "7:30", "Enter");
    await terminal.shows("07:30  Typist");
    terminal.press("Enter");
    await until(opponent, (view) => view.room.round);
    terminal.press("p", "t", "q g", "x", "BSpace", "Enter");
    await terminal.shows("<Typist> q g");
    await until(opponent, (view) => view.room.clock.countdown.running);

    await terminal.shows(/^(?!.*Starting in)/s);
    terminal.press("c", "S-Left", "Space");
    const { room } = await until(opponent, (view) => view.room.round.play.boards[1].pieces === 1);
    expect(room.round.play.boards[1].hold).not.toBeNull();
    expect(room.round.play.boards[1].rows.some((mask) => mask & 1)).toBe(true);
    await terminal.shows("░░");
    expect(terminal.screen("-e")).toContain(`${ESCAPE}[38;5;`);

    terminal.resize(20, 6);
    await terminal.shows("Too small");
    terminal.resize(80, 16);
    await terminal.shows("└──────────┘");

    terminal.press("g");
    await terminal.shows("Press G again to resign");
    terminal.press("g");
    await terminal.shows("Opponent won the round by resignation. Rated. Enter: rematch");
    await terminal.shows("Typist 1338? −162 0–1 Opponent 1662? +162");
    terminal.press("Enter");
    await until(opponent, (view) => view.room.seats[1].ready);
    terminal.press("q");
    await terminal.shows("status 0, modes restored");
    expect(terminal.modes()).toBe(RESTORED);
    await until(opponent, (view) => view.room.seats[1] === null);
  });

  test.each([
    ["Ctrl+C", "status 130", ({ terminal }) => terminal.press("C-c")],
    ["SIGTERM", "status 143", ({ terminal }) => terminal.signal("TERM")],
    ["a crash", "Error: crashed.*status 1", ({ terminal }) => terminal.signal("USR2")],
    [
      "being removed",
      "The host has removed you from this room.\nstatus 1",
      ({ opponent }) => opponent.request({ type: "remove", member: opponent.view.room.members[1].id }),
    ],
  ])("a spectator without colour has the terminal restored after %s", async (_, ending, end) => {
    const { link, opponent } = await roomWithOpponent();
    const terminal = runInTerminal([link, "--watch"], { NO_COLOR: "1", NODE_OPTIONS: CRASH_ON_SIGUSR2 });
    await terminal.shows("1 watching");
    expect(terminal.screen("-e")).not.toContain(ESCAPE);
    await until(opponent, (view) => view.room.members.length === 2);
    await end({ terminal, opponent });
    await terminal.shows(new RegExp(`${ending}, modes restored`, "s"));
    expect(terminal.modes()).toBe(RESTORED);
  });
});

test("a program plays a round under its own name, and a pipe gets the log as plain text", async () => {
  const { link, opponent } = await roomWithOpponent({ rated: true });
  const finished = runPiped(link, "--rounds=1", "--pace=20", ...tbpArguments("early"));
  await until(opponent, ({ room }) => room.round?.play.boards[1].pieces >= 3);
  topOut(opponent);
  const { status, stdout } = await finished;
  expect(stdout).toContain("* Dropper won round 1\n");
  expect(stdout).toContain("* The room is rated\n");
  expect(stdout).not.toContain(ESCAPE);
  expect(status).toBe(0);
});

test("a program that dies in a round resigns it, and the command says why", async () => {
  const { link, opponent } = await roomWithOpponent();
  const { status, stderr } = await runPiped(link, ...tbpArguments("dies"));
  expect(stderr).toMatch(/exited with status 1.*out of ideas/s);
  expect(status).toBe(1);
  const { room } = await until(opponent, (view) => view.phase === "ended");
  expect(room.round.result).toEqual({ winner: 0, reason: "resign" });
});

test("each way of failing to join is named in one line", async () => {
  const { server, link, opponent } = await roomWithOpponent();
  const failsWith = async (cause, ...commandArguments) => {
    const { status, stderr } = await runPiped(...commandArguments);
    expect(stderr).toMatch(/^shadowdrop-terminal: .*\n$/);
    expect(stderr).toContain(cause);
    expect(status).toBe(1);
  };
  await opponent.request({ type: "seatBot", level: 1 });
  await Promise.all([
    failsWith("is not a room's link", `${server.url}/${ESCAPE}[2J`),
    failsWith("There is no room with that code", `${server.url}/r/222222`),
    failsWith("at most 32 characters", link, "--name", "n".repeat(33)),
    failsWith("Both seats are taken", link, "--bot=1"),
    failsWith("was not found", link, "--tbp", "./no-such-bot"),
  ]);
  await server.kill("SIGTERM");
  await failsWith(`Cannot reach ${server.url}`, link);
});
