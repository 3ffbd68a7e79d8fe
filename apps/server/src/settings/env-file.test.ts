import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { expect, it } from "vitest";
import { loadSettings } from "./env-file";

function folderWith(contents) {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), contents);
  return folder;
}

it.each([
  "PORT=81\nDATA_DIR=my data\n",
  "\ufeffPORT=81\r\nDATA_DIR=my data",
  "export PORT='81'\nexport  DATA_DIR=\"my data\" # it costs $5\n",
  "  # indented\n\tPORT = 81 # or 82\n \nHOST= \nDATA_DIR=my data\n#PORT=83",
  "port=81\rData_Dir=my data\r",
  "PORT=80\nSTORAGE_PASSWORD=a#$b\nPORT_OF_CALL=x\nsome words\nPORT=81\nDATA_DIR=my data",
])("reads %j", (text) => {
  expect(loadSettings({}, folderWith(text)).settings).toMatchObject({ PORT: 81, HOST: "0.0.0.0", DATA_DIR: "my data" });
});

it("takes $ and # as they are between single quotes", () => {
  expect(loadSettings({}, folderWith("DATA_DIR='$a#b'")).settings.DATA_DIR).toBe("$a#b");
});

it("lets a real variable win, even an empty one over a bad line", () => {
  const folder = folderWith("PORT=81\nLIMIT_SCALE=$MANY\nLOG_LEVEL=warn");
  expect(loadSettings({ PORT: "82", LIMIT_SCALE: "", LOG_LEVEL: undefined }, folder)).toMatchObject({
    settings: { PORT: 82, LIMIT_SCALE: 1, LOG_LEVEL: "warn" },
    file: join(folder, ".env"),
  });
});

it("passes over a missing file, a folder, and a file that has only Compose's password", () => {
  const withFolder = scratchFolder();
  mkdirSync(join(withFolder, ".env"));
  for (const folder of [scratchFolder(), withFolder, folderWith("STORAGE_PASSWORD=secret")]) {
    expect(loadSettings({}, folder)).toMatchObject({ settings: { PORT: 3000 }, file: null });
  }
});

it.each([
  ["PORT=http", /^PORT in .*\.env must be a whole number/],
  ["PORT 81", /^PORT in .* must be written PORT=/],
  ["set PORT=81", /^PORT in .* must be written PORT=/],
  ["$env:PORT=81", /^PORT in .* must be written PORT=/],
  ["DATA_DIR=$HOME/data", /^DATA_DIR in .* not expanded/],
  ['REDIS_URL="redis://:$secret@cache"', /^REDIS_URL in .* not expanded/],
  ["DATABASE_URL=postgres://me:12#secret@db", /^DATABASE_URL in .* has a #/],
  ['DATA_DIR="C:\\new"', /^DATA_DIR in .* one line/],
  [Buffer.from("\ufeffPORT=81", "utf16le"), /\.env is not UTF-8/],
  [Buffer.from("DATA_DIR=données", "latin1"), /\.env is not UTF-8/],
])("refuses %j with the cause, and repeats no password", (contents, message) => {
  const load = () => loadSettings({}, folderWith(contents));
  expect(load).toThrow(message);
  expect(load).not.toThrow(/secret/);
});

it("gives the server and its backup the same folder", async () => {
  const folder = folderWith("DATA_DIR=~/games");
  const home = { HOME: folder, USERPROFILE: folder };
  const server = launch([], home, "", folder);
  await server.serving();
  expect(server.output.stdout).toMatch(/Settings from: .*\.env/);
  expect(existsSync(join(folder, "games", "shadowdrop.sqlite"))).toBe(true);
  expect((await launch(["backup", "copy"], home, "", folder).exited).status).toBe(0);
});

it("goes on using a folder that an earlier version named ~", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "~", "games"), { recursive: true });
  await launch([], { DATA_DIR: "~/games", HOME: folder, USERPROFILE: folder }, "", folder).serving();
  expect(existsSync(join(folder, "~", "games", "shadowdrop.sqlite"))).toBe(true);
});
