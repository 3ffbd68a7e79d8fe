import { expect, test } from "vitest";
import { folderWith, replayText, runCommand, type Surroundings } from "./testing/run-command";
import { verifyCommand } from "./verify";

const verify = (args: string[], around?: Surroundings, now = () => 0) =>
  runCommand((streams) => verifyCommand(streams, now), args, around);
const piped = (text: string) => ({ input: [Buffer.from(text)] });
const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("prints a readable verdict for standard input", async () => {
  expect(await verify(["-"], piped(replayText()))).toMatchObject({
    exitCode: 0,
    stderr: "",
    stdout: `-: valid, 0:00.200, Ann won by resignation, on the recorder's word
  1. Ann: 1 piece, 1 line, 1 row sent, score 938
  2. Ben: 0 pieces, 0 lines, 0 rows sent, score 0, late for 1.5 s
`,
  });
});

test("draws the final boards side by side", async () => {
  const { stdout } = await verify(["--boards", "-"], piped(replayText()));
  expect(stdout).toContain("| . . . . o o . . . . |   | . . . i i i i . . . |\n");
  expect(stdout).toContain("| . . . . . . . . . . |   | L L L . . . . J J J |\n  +---");
});

test("prints a line of JSON for each file in order, going on past bad ones, and exits 1", async () => {
  const path = folderWith({ "good.txt": replayText(), "bad.json": replayText("Ann", "fly"), "bare/notes.md": "" });
  const files = ["bad.json", "missing.json", "bare", "good.txt"].map(path);
  const { exitCode, stdout } = await verify(["--json", ...files]);
  expect(exitCode).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { file: files[0], valid: false, error: { code: "unknownAction", player: 1, action: 0 } },
    {
      file: files[1],
      valid: false,
      error: { code: "unreadable", message: "cannot read it: no such file or directory" },
    },
    { file: files[2], valid: false, error: { code: "noReplays" } },
    { file: files[3], valid: true },
  ]);
});

test("a folder stands for the replays under it, in natural order", async () => {
  const names = ["2.json", "10.JSON", "old/1.sdr"];
  const path = folderWith({
    ...Object.fromEntries(names.map((name) => [name, replayText()])),
    "._2.json": "",
    "a.md": "",
  });
  expect(jsonLines((await verify(["--json", path()])).stdout).map(({ file }) => file)).toEqual(names.map(path));
  expect((await verify([path()])).stdout).toMatch(/\n3 valid, 0 not valid\n$/);
});

test("stops reading an endless input", async () => {
  function* endless() {
    while (true) yield Buffer.alloc(1 << 20);
  }
  expect((await verify(["-"], { input: endless() })).stdout).toBe(
    "-: NOT VALID: the file is over the limit of 16 MiB\n",
  );
});

test("names stay text", async () => {
  const name = "\x1b[2J\x9b\u202e\nZoë";
  expect((await verify(["-"], piped(replayText(name)))).stdout).toContain("1. \\u001b[2J\\u009b\\u202e\\u000aZoë: ");
  const { stdout } = await verify(["--json", "-"], piped(replayText(name)));
  expect(stdout).toMatch(/^[ -~ë]+\n$/);
  expect(JSON.parse(stdout).players[0].name).toBe(name);
});

test("a long run shows progress on standard error, and a terminal is left clean", async () => {
  const path = folderWith({ "1.json": replayText(), "2.json": replayText() });
  const slowClock = () => {
    let ms = 0;
    return () => (ms += 600);
  };
  expect((await verify(["--json", path()], {}, slowClock())).stderr).toBe("Checked 1 of 2 (50%)\n");
  expect((await verify([path()], { isTTY: true }, slowClock())).stderr).toBe("\r\x1b[KChecked 1 of 2 (50%)\r\x1b[K");
});

const COVERED_SHAFT = JSON.stringify({
  format: "shadowdrop-replay",
  version: 1,
  seed: 1,
  players: [
    {
      name: "Ann",
      start: { rows: Array(4).fill("GGGGGGGGG."), queue: "OSZSZO", hold: "I" },
      actions: [
        [100, "left"],
        [300, "slideRight"],
        [500, "hardDrop"],
      ],
    },
    { name: "Ben\x1b", start: { rows: ["LLL....JJJ"], queue: "IO" }, actions: [[120, "hardDrop"]] },
  ],
});

test("--review adds the figures and the mistakes after the verdict", async () => {
  const [plain, reviewed] = await Promise.all(
    [[], ["--review"]].map((flags) => verify([...flags, "-"], piped(COVERED_SHAFT))),
  );
  expect(
    reviewed.stdout.replace(/cost \d+\.\d/, "cost N"),
  ).toBe(`${plain.stdout}  Review. The mistakes are a bot's judgement, in which a new hole costs about 1.
  1. Ann: 2.00 pieces a second, 3.00 keys a piece, 1 wasted key, 4 holes made, 0.0 rows sent a minute
     0:00.000, piece 1, cost N
       played: O in columns 9-10, makes 4 holes
       better: hold, then I in column 10, clears 4 rows
  2. Ben\\u001b: 2.00 pieces a second, 1.00 keys a piece, 0 wasted keys, 0 holes made, 120.0 rows sent a minute
     no mistakes found
`);
});

test("--review adds one field to the JSON of each valid file, and shows progress within a file", async () => {
  const path = folderWith({ "1.json": COVERED_SHAFT, "2.json": replayText("Ann", "fly") });
  let ms = 0;
  const { stdout, stderr, exitCode } = await verify(["--json", "--review", path()], {}, () => (ms += 600));
  const [{ review, ...verdict }, refusal] = jsonLines(stdout);
  expect([verdict, refusal]).toEqual(jsonLines((await verify(["--json", path()])).stdout));
  expect(review.players).toMatchObject([{ holesMade: 4, mistakes: [{ pieceNumber: 1 }] }, { mistakes: [] }]);
  expect({ stderr, exitCode }).toEqual({ stderr: "Checked 0 of 2 (25%)\n", exitCode: 1 });
});
