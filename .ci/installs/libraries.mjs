import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { CHECKOUT, run } from "./shell.mjs";

export const LIBRARIES = [
  "engine",
  "clock",
  "replay",
  "protocol",
  "client",
  "bot",
  "painter",
  "replay-element",
  "tournament",
];

const require = createRequire(import.meta.url);
const esbuild = createRequire(require.resolve("tsup"))("esbuild");

/** What every tarball needs, a command's too. Returns its manifest. */
export function checkTarball(project, name) {
  const folder = join(project, "node_modules/@shadowdrop", name);
  for (const file of ["README.md", "LICENSE"]) assert.ok(existsSync(join(folder, file)), `${name} has no ${file}`);
  const text = readFileSync(join(folder, "package.json"), "utf8");
  assert.doesNotMatch(text, /"workspace:/, `${name} has a workspace: range`);
  return { folder, manifest: JSON.parse(text) };
}

function checkExports(project, name) {
  const { folder, manifest } = checkTarball(project, name);
  const targets = manifest.exports?.["."] ?? {};
  assert.deepEqual(Object.keys(targets), ["types", "default"], `${name} should export types and a default`);
  for (const file of Object.values(targets)) assert.ok(existsSync(join(folder, file)), `${name} has no ${file}`);
  assert.equal(manifest.sideEffects, false, `${name} does not declare that it has no side effects`);
}

/** A package that resolves to no types, or to broken ones, fails a strict check. */
async function checkTypes(project) {
  const file = "types.ts";
  writeFileSync(
    join(project, file),
    LIBRARIES.map((name) => `export * as ${name} from "@shadowdrop/${name}";\n`).join(""),
  );
  const tsc = join(CHECKOUT, "node_modules/.bin/tsc");
  await run(project, tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", file);
}

/**
 * Bundling for a browser fails on any Node built-in. The bundle then runs where there are no timers, console, network
 * or process, so an import that used one would throw.
 */
async function checkImport(project, name) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: `export * from "@shadowdrop/${name}";`, resolveDir: project },
    bundle: true,
    platform: "browser",
    globalName: "library",
    write: false,
  });
  const globals = { TextEncoder, TextDecoder, console: undefined };
  const before = Object.keys(globals);
  runInNewContext(outputFiles[0].text, globals);
  assert.deepEqual(Object.keys(globals), [...before, "library"], `importing ${name} sets a global`);
  const inNode = await run(
    project,
    "node",
    "--input-type=module",
    "--eval",
    `console.log(Object.keys(await import("@shadowdrop/${name}")).join())`,
  );
  assert.equal(
    inNode,
    `${Object.keys(globals.library).sort()}\n`,
    `${name} should export the same in Node and browsers`,
  );
}

export async function checkLibraries(project) {
  for (const name of LIBRARIES) {
    checkExports(project, name);
    await checkImport(project, name);
  }
  await checkTypes(project);
}

/** Saves the example in the installed client's README, and returns its path. */
export function extractScript(project) {
  const readme = readFileSync(join(project, "node_modules/@shadowdrop/client/README.md"), "utf8");
  const [, script] = /^```js\r?\n(.*?)^```/ms.exec(readme) ?? assert.fail("The client's README has no example");
  assert.ok(script.trimEnd().split("\n").length <= 30, "The client's example is longer than 30 lines");
  const path = join(project, "play.mjs");
  writeFileSync(path, script);
  return path;
}
