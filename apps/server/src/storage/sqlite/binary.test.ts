import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { launch } from "@shadowdrop/testing/command";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster } from "@shadowdrop/testing/services";
import { expect, it } from "vitest";
import { replayText } from "../../commands/testing/run-command";
import { SUPPORTED_SYSTEMS } from "./binary";

/** The binary's loader believes this over the real processor. */
const OTHER_PROCESSOR = { npm_config_arch: "riscv64" };
const PREBUILDS = join(createRequire(import.meta.url).resolve("@photostructure/sqlite"), "../../prebuilds");

it("states the systems that the binaries were built for", () => {
  const systems = ["darwin", "linux", "win32"].flatMap((system) => [`${system}-arm64`, `${system}-x64`]);
  expect(readdirSync(PREBUILDS).sort()).toEqual(systems);
  for (const system of ["linux-arm64", "linux-x64"]) {
    const binary = (library) => join(PREBUILDS, system, `@photostructure+sqlite.${library}.node`);
    const needed = [...readFileSync(binary("glibc"), "latin1").matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) => +minor);
    expect(SUPPORTED_SYSTEMS).toContain(`glibc 2.${Math.max(...needed)} or later`);
    expect(existsSync(binary("musl"))).toBe(true);
  }
  const page = readFileSync(new URL("../../../../../docs/hosting.md", import.meta.url), "utf8");
  expect(page.replace(/\s+/g, " ")).toContain(SUPPORTED_SYSTEMS);
});

it("says so in one line on another system, where replays can still be verified and converted", async () => {
  const env = { ...OTHER_PROCESSOR, DATA_DIR: scratchFolder() };
  const [database, replay] = ["shadowdrop.sqlite", "replay.json"].map((name) => join(env.DATA_DIR, name));
  writeFileSync(database, "");
  for (const args of [[], ["backup", `${database}.copy`], ["restore", database]]) {
    expect(await launch(args, env).exited).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^shadowdrop: SQLite cannot run on this system\. It needs Linux.*riscv64.*\n$/),
    });
  }
  writeFileSync(replay, replayText());
  for (const command of ["verify", "convert"]) expect((await launch([command, replay], env).exited).status).toBe(0);
});

describeCluster("on a system without SQLite", (services) => {
  it("runs as a node", async () => {
    const origin = await launch([], { ...OTHER_PROCESSOR, ...(await services()).env }).serving();
    expect((await fetch(`${origin}/readyz`)).status).toBe(200);
  });
});
