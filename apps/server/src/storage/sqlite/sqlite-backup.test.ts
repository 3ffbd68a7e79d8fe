import { join } from "node:path";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { afterEach, describe, expect, it, vi } from "vitest";
import { connect } from "./binary";
import { DATABASE_FILE, inspect, openSqlite } from "./sqlite";
import { backUp, restore } from "./sqlite-backup";

const fs = await vi.importActual("node:fs");

/** `before` hears of each step that changes a file, which then really happens unless it throws. */
const steps = vi.hoisted(() => ({ before: null }));
vi.mock("node:fs", async (original) => {
  const real = await original();
  const heard = (name) => [
    name,
    (...args) => {
      steps.before?.(name, args);
      return real[name](...args);
    },
  ];
  return {
    ...real,
    ...Object.fromEntries(["mkdirSync", "copyFileSync", "fsyncSync", "renameSync", "rmSync"].map(heard)),
  };
});
afterEach(() => {
  steps.before = null;
});

/** The files as a process killed at this moment would leave them. Windows cannot read the locked index. */
function copyOf(folder) {
  const copy = scratchFolder();
  fs.cpSync(folder, copy, { recursive: true, filter: (path) => !/(-shm|\.lock)$/.test(path) });
  return copy;
}

/** The folder of a server that was killed, whose one guest is still only in the write-ahead log. */
async function folderWithGuest(name) {
  const folder = scratchFolder();
  const { db, close } = await openSqlite(folder);
  await db.insertInto("guests").values({ id: "guest", name }).execute();
  const killed = copyOf(folder);
  close();
  return killed;
}

function guestIn(folder) {
  const path = join(copyOf(folder), DATABASE_FILE);
  inspect(path);
  return connect(path).prepare("SELECT name FROM guests").get().name;
}

const newBackup = async () => backUp(await folderWithGuest("new"), join(scratchFolder(), "it's a backup"));
const keptIn = (folder) => fs.readdirSync(folder).filter((name) => name.startsWith("replaced-"));

it("leaves a whole database wherever a restore is killed, and the next restore finishes", async () => {
  const [folder, backup] = [await folderWithGuest("old"), await newBackup()];
  const moments = [];
  steps.before = () => moments.push(copyOf(folder));
  const { kept } = restore(folder, backup);
  steps.before = null;
  expect(moments.length).toBeGreaterThan(10);
  expect([guestIn(folder), guestIn(kept)]).toEqual(["new", "old"]);
  for (const moment of moments) {
    expect(guestIn(moment)).toBe("old");
    restore(moment, backup);
    expect(guestIn(moment)).toBe("new");
    for (const name of keptIn(moment)) expect(guestIn(join(moment, name))).toBe("old");
    expect(fs.readdirSync(moment).join()).not.toContain("partial");
  }
});

it("leaves the old database in place whichever step of a restore fails", async () => {
  const [old, backup] = [await folderWithGuest("old"), await newBackup()];
  const names = [];
  const counted = copyOf(old);
  steps.before = (name) => names.push(name);
  restore(counted, backup);
  steps.before = null;
  expect(names.at(-1)).toBe("renameSync");
  for (const failing of names.keys()) {
    const folder = copyOf(old);
    let step = 0;
    steps.before = () => {
      if (step++ === failing) throw new Error("the disk said no");
    };
    expect(() => restore(folder, backup)).toThrow(
      expect.objectContaining({ name: "StartupError", message: expect.stringContaining("the disk said no") }),
    );
    steps.before = null;
    expect(guestIn(folder)).toBe("old");
    expect(fs.readdirSync(folder).join()).not.toContain("partial");
  }
});

it.each([
  ["overwritten", (path) => fs.writeFileSync(path, "not a database ".repeat(500))],
  ["emptied", (path) => fs.truncateSync(path)],
  ["deleted", (path) => fs.rmSync(path)],
])("restores over a database that was %s, and keeps its log out of the new one", async (_, spoil) => {
  const folder = await folderWithGuest("old");
  const log = fs.readFileSync(join(folder, `${DATABASE_FILE}-wal`));
  spoil(join(folder, DATABASE_FILE));
  const { kept } = restore(folder, await newBackup());
  expect(guestIn(folder)).toBe("new");
  expect(fs.readFileSync(join(kept, `${DATABASE_FILE}-wal`)).equals(log)).toBe(true);
});

it("restores over a corrupt file that has no log", async () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, DATABASE_FILE), "not a database ".repeat(500));
  restore(folder, await newBackup());
  expect(guestIn(folder)).toBe("new");
});

it("will not restore under another program that has the database open", async () => {
  const [folder, backup] = [await folderWithGuest("old"), await newBackup()];
  const other = connect(join(folder, DATABASE_FILE));
  other.exec("SELECT * FROM guests");
  expect(() => restore(folder, backup)).toThrow(/^Nothing was restored/);
  other.close();
  expect(guestIn(folder)).toBe("old");
});

describe.runIf(process.platform === "linux")("as Windows requires, seen through Linux's /proc", () => {
  const openFiles = () =>
    fs
      .readdirSync("/proc/self/fd")
      .map((descriptor) => `/proc/self/fd/${descriptor}`)
      .filter((link) => fs.existsSync(link))
      .map((link) => fs.readlinkSync(link));

  it("renames, replaces and deletes no file that it has open", async () => {
    const folder = await folderWithGuest("old");
    const backup = join(scratchFolder(), "backup");
    const touched = [];
    steps.before = (name, args) => {
      if (name !== "renameSync" && name !== "rmSync") return;
      const paths = args.filter((path) => typeof path === "string");
      touched.push(...paths);
      expect(openFiles().filter((file) => paths.some((path) => `${file}/`.startsWith(`${path}/`)))).toEqual([]);
    };
    backUp(folder, backup);
    const { restored, kept } = restore(folder, backup);
    expect(touched).toEqual(expect.arrayContaining([backup, restored, kept]));
  });
});
