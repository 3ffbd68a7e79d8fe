import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { actionFor, createBoard, playBoard } from "@shadowdrop/engine";
import { skipOnWindows } from "@shadowdrop/testing/systems";
import { expect, onTestFinished, test } from "vitest";
import { TBP_BOT } from "../testing/tbp";
import { TbpPlayer } from "./player";
import { positionOf } from "./position";
import { TbpProgram } from "./program";

/** A real program at a board whose time passes only while the program owes no answer. */
async function seat(quirk, setup = {}) {
  const folder = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  const program = new TbpProgram(process.execPath, [TBP_BOT, quirk, join(folder, "log")]);
  onTestFinished(() => program.close().then(() => rmSync(folder, { recursive: true })));
  await program.greet();
  const player = new TbpPlayer(program, 10);
  let timeMs = 0;
  const table = {
    program,
    board: createBoard({ seed: 1, ...setup }),
    act(kind, incoming = []) {
      table.board = playBoard(table.board, [actionFor(table.board, kind, timeMs)], incoming).board;
    },
    receive: () => table.act("receive", [{ timeMs, rows: [{ mask: 0b1111111110, colours: 0 }] }]),
    async playUntil(done) {
      while (!done(table.board)) {
        while (program.isBusy) await Promise.race([delay(1), program.failed]);
        timeMs += 20;
        for (const kind of player.inputsAt(table.board, table.board, timeMs)) table.act(kind);
      }
    },
    async finish() {
      await table.playUntil(() => program.isBusy);
      while (program.isBusy) await Promise.race([delay(1), program.failed]);
      const log = readFileSync(join(folder, "log"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const { board, queue, hold } = positionOf(table.board);
      expect(log.at(-1).game, "what the program believes").toMatchObject({ board, queue, hold });
      return log.map(({ message }) => message.type);
    },
  };
  return table;
}

const count = (types, wanted) => types.filter((type) => type === wanted).length;

test("one start is enough for a program to follow holds and clears, playing its first reachable move", async () => {
  const table = await seat("none");
  await table.playUntil(({ pieces }) => pieces === 30);
  const types = await table.finish();
  expect(table.board.hold).not.toBeNull();
  expect(table.board.lines).toBeGreaterThan(5);
  expect(types.slice(0, 5)).toEqual(["rules", "start", "suggest", "play", "new_piece"]);
  expect(["start", "play", "new_piece"].map((type) => count(types, type))).toEqual([1, 30, 31]);
});

test("rows that arrive while it thinks void its answer, and it is stopped and started again", async () => {
  const table = await seat("none");
  await table.playUntil(() => table.program.isBusy);
  table.receive();
  await table.playUntil(({ pieces }) => pieces === 1);
  expect((await table.finish()).slice(1, 7)).toEqual(["start", "suggest", "stop", "start", "suggest", "play"]);
});

test("queued rows start it again only when they rise", async () => {
  const table = await seat("none", { rules: { arrival: "queued" } });
  table.receive();
  await table.playUntil(({ pieces }) => pieces === 1);
  expect(table.board.rowsRisen).toBe(1);
  expect(await table.finish()).toEqual(["rules", "start", "suggest", "stop", "start", "suggest"]);
});

test("an answer with no moves is followed by another question", async () => {
  const table = await seat("early");
  await table.playUntil(({ pieces }) => pieces === 1);
  expect((await table.finish()).slice(1, 6)).toEqual(["start", "suggest", "suggest", "suggest", "play"]);
});

test("when no move is reachable the piece is still placed, and the program is told the real position", async () => {
  const table = await seat("unreachable");
  await table.playUntil(({ pieces }) => pieces === 2);
  const types = await table.finish();
  expect(["start", "play"].map((type) => count(types, type))).toEqual([3, 0]);
});

test.each([
  ["refuses", "reported an error: unsupported_rules"],
  ["garbage", "printed a line that is not a JSON message: thinking"],
  ["malformed", "sent a malformed suggestion: moves.0.location.x"],
  ["dies", /exited with status 1.*out of ideas/s],
])("a faulty program (%s) is reported", async (quirk, cause) => {
  await expect(seat(quirk).then((table) => table.finish())).rejects.toThrow(cause);
});

test("a program that ignores quit is killed", async (context) => {
  skipOnWindows(context, "signals to report");
  const { program } = await seat("stubborn");
  await program.close();
  await expect(program.failed).rejects.toThrow("was ended by SIGKILL");
});
