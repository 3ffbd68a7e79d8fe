import { readdirSync, readFileSync } from "node:fs";
import { decodeReplay } from "@shadowdrop/replay";
import { expect, test } from "vitest";
import { convertCommand } from "./convert";
import { folderWith, replayText, runCommand, type Surroundings } from "./testing/run-command";

const convert = (args: string[], around?: Surroundings) => runCommand(convertCommand, args, around);
const text = Buffer.from(replayText("\x9bAnn"));
const asForm = (form: string) => ({ ...decodeReplay(text), form });

test("writes the other form beside the input, and back again without loss", async () => {
  const path = folderWith({ "a.b.json": text });
  expect(await convert([path("a.b.json")])).toMatchObject({ exitCode: 0, stdout: "" });
  expect(decodeReplay(readFileSync(path("a.b.sdr")))).toEqual(asForm("binary"));
  await convert([path("a.b.sdr"), path("back")]);
  expect(decodeReplay(readFileSync(path("back")))).toEqual(asForm("text"));
});

test("the form comes from --to, or else the output's extension", async () => {
  const path = folderWith({});
  await convert(["-", path("tidy.json")], { input: [text] });
  expect(decodeReplay(readFileSync(path("tidy.json")))).toEqual(asForm("text"));
  const { bytes, stdout } = await convert(["-", "--to", "text"], { input: [text] });
  expect(decodeReplay(bytes)).toEqual(asForm("text"));
  expect(stdout).toContain("\\u009bAnn");
});

test("pipes the binary form, but not into a terminal", async () => {
  expect(decodeReplay((await convert(["-"], { input: [text] })).bytes)).toEqual(asForm("binary"));
  expect(await convert(["-"], { input: [text], isTTY: true })).toMatchObject({ exitCode: 1, stdout: "" });
});

test("replaces a file only with --force", async () => {
  const path = folderWith({ "a.json": text, "a.sdr": "precious" });
  expect(await convert([path("a.json")])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(path("a.sdr"), "utf8")).toBe("precious");
  await convert([path("a.json"), "--force"]);
  expect(decodeReplay(readFileSync(path("a.sdr")))).toEqual(asForm("binary"));
  expect(readdirSync(path())).toEqual(["a.json", "a.sdr"]);
});

test.each([
  [["missing.json"], "missing.json: cannot read it: no such file or directory"],
  [[""], "cannot read it: it is a folder"],
  [["cut.json"], "cut short"],
  [["a.json", "nowhere/a.sdr"], "a.sdr: cannot write it: no such file or directory"],
])("%j fails with its cause, and writes nothing", async (names, cause) => {
  const path = folderWith({ "a.json": text, "cut.json": text.subarray(0, 50) });
  expect(await convert(names.map(path))).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
  expect(readdirSync(path())).toEqual(["a.json", "cut.json"]);
});
