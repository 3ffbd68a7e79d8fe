import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";
import { folderWith, runCommand } from "../testing/run-command";
import { verifyCommand } from "../verify";
import { conformanceCommand } from "./command";
import { roundCases } from "./round-cases";

const conformance = (...args: string[]) =>
  runCommand((streams) => conformanceCommand(streams, () => 0).configureOutput({ writeErr: () => {} }), args);

const contentsOf = (path, folder) =>
  readdirSync(path(folder), { recursive: true })
    .filter((name) => name.includes("."))
    .sort()
    .map((name) => [name, readFileSync(path(`${folder}/${name}`), "utf8")]);

test("writes the verdicts that verify prints, and the same bytes for the same seed", async () => {
  const path = folderWith({});
  const { exitCode, stdout } = await conformance(path("new/a"), "--seed", "7", "--rounds", "8");
  const count = readdirSync(path("new/a/replays")).length;
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`Wrote ${count} replays`)]);
  expect(readFileSync(path("new/a/README.md"), "utf8")).toContain("--seed 7 --rounds 8");

  const verified = await runCommand(verifyCommand, ["--json", path("new/a/replays")]);
  const folder = JSON.stringify(path("new/a/replays") + sep).slice(1, -1);
  expect(readFileSync(path("new/a/verdicts.jsonl"), "utf8")).toBe(verified.stdout.replaceAll(folder, "replays/"));

  await conformance(path("b"), "--seed", " ０7", "--rounds", "8");
  expect(contentsOf(path, "b")).toEqual(contentsOf(path, "new/a"));
});

test("whole rounds have a result, take each combination of the rules in turn, and differ by the seed", () => {
  const [seven, eight] = [7, 8].map((seed) => [...roundCases(seed, 8)].map(({ text }) => text));
  expect(new Set([...seven, ...eight]).size).toBe(16);
  const replays = seven.map((text) => JSON.parse(text));
  expect(new Set(replays.map(({ rules }) => JSON.stringify(rules))).size).toBe(8);
  expect(replays.map(({ result }) => result.reason)).toEqual(Array(8).fill("topOut"));
});

test.each([
  ["", "it is not empty"],
  ["notes.txt", "cannot write there"],
])("leaves what is in %j alone", async (name, cause) => {
  const path = folderWith({ "notes.txt": "mine" });
  expect(await conformance(path(name))).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
  expect(contentsOf(path, "")).toEqual([["notes.txt", "mine"]]);
});

test.each([
  ["--seed", "4294967296"],
  ["--seed", "1.5"],
  ["--rounds", "10001"],
])("refuses %s %s", async (...flag) => {
  const path = folderWith({});
  await expect(conformance(path("suite"), ...flag)).rejects.toThrow("whole number from 0 to");
  expect(readdirSync(path())).toEqual([]);
});
