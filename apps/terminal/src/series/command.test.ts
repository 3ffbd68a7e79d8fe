import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeReplay, verifyBytes } from "@shadowdrop/replay";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { skipOnWindows } from "@shadowdrop/testing/systems";
import { expect, test } from "vitest";
import { runPiped, startPiped } from "../testing/command";
import { tbpCommand } from "../testing/tbp";

test("a series prints clean JSON, saves replays that verify, traces the protocol and overwrites nothing", async () => {
  const home = scratchFolder();
  const series = ["series", "1", tbpCommand(), "--rounds=4", "--seed=5", "--arrival=queued", "--replays=my games"];
  const { status, stdout, stderr } = await startPiped([...series, "--json", "--trace=trace"], home).finished;
  expect(stderr).toMatch(/^(Round \d of 4, seed [56]: .* won in .*\n( {2}.*\n)?){4}$/);
  expect(status).toBe(0);
  const { players, rounds, wins, stopped } = JSON.parse(stdout);
  expect(players.map(({ name }) => name)).toEqual(["Level 1", "Dropper"]);
  expect(rounds.map(({ seed, seat }) => `${seed}:${seat}`)).toEqual(["5:0", "5:1", "6:0", "6:1"]);
  expect([wins[0] + wins[1], stopped]).toEqual([4, null]);
  for (const { replay, winner, seat } of rounds) {
    const bytes = readFileSync(join(home, replay));
    const verdict = verifyBytes(bytes);
    expect(decodeReplay(bytes).replay.rules.arrival).toBe("queued");
    expect(verdict.players[seat].name).toBe("Level 1");
    expect(verdict.players[verdict.result.winner].name).toBe(players[winner].name);
  }
  const trace = readFileSync(join(home, "trace"), "utf8");
  expect(trace).toMatch(/^[\d.]+ 2 < \{"type":"info".*\n[\d.]+ 2 > \{"type":"rules"/m);
  expect(trace).toContain("- # Round 4 of 4, seed 6\n");

  const again = await startPiped(series, home).finished;
  expect(again).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("seat-1.sdr already exists") });
});

test("a program that dies ends the series, and the rounds so far are scored and saved", async () => {
  const home = scratchFolder();
  const series = ["series", tbpCommand("tires"), "1", "--limit=1", "--replays=games"];
  const { status, stdout, stderr } = await startPiped(series, home).finished;
  expect(stderr).toMatch(/Round 3 of 20, seed 2, at 00:01: The bot .* exited with status 3\n.*seed-2-seat-1.sdr/);
  expect(stdout).toContain("Dropper 0–0 Level 1, with 2 draws, in 2 rounds of 20\nDropper scored 50.0% (95%");
  expect(status).toBe(1);
  const verdicts = readdirSync(join(home, "games")).map((name) => verifyBytes(readFileSync(join(home, "games", name))));
  expect(verdicts.map(({ valid }) => valid)).toEqual([true, true, true]);
});

test("Ctrl+C gives the score so far, and ends even a program that ignores quit", async (context) => {
  skipOnWindows(context, "signals to handle");
  const home = scratchFolder();
  const series = startPiped(
    ["series", tbpCommand("stubborn", "its log"), "1", "--rounds=100000", "--limit=1", "--json"],
    home,
  );
  await series.prints(/Round 1 of/, "stderr");
  const { status, stdout } = await series.kill("SIGINT");
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ stopped: "Interrupted", share: 0.5 });
  const { pid } = JSON.parse(readFileSync(join(home, "its log"), "utf8").split("\n")[0]);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test.each([
  ["must be even", ["1", "2", "--rounds=3"]],
  ["within 1 s", [tbpCommand("hangs"), "1", "--timeout=1"]],
])("a series that cannot be played says so: %s", async (cause, series) => {
  expect(await runPiped("series", ...series)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
