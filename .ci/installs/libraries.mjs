import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { publishedPackages } from "../../scripts/published.mjs";
import { CHECKOUT, run } from "./shell.mjs";

const require = createRequire(import.meta.url);
const esbuild = createRequire(require.resolve("tsup"))("esbuild");

/**
 * Bundling for a browser fails on any Node built-in. The bundle then runs where there are no timers, console, network
 * or process, so an import that used one would throw.
 */
async function checkImport(project, name) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: `export * from "${name}";`, resolveDir: project },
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
    `console.log(Object.keys(await import("${name}")).join())`,
  );
  assert.equal(
    inNode,
    `${Object.keys(globals.library).sort()}\n`,
    `${name} should export the same in Node and browsers`,
  );
}

/** A subpath with a pattern is one that the other checks pass over. */
function checkSchemas(project) {
  const load = createRequire(join(project, "package.json"));
  const files = readdirSync(join(CHECKOUT, "packages/protocol/schemas"));
  assert.notEqual(files.length, 0);
  for (const file of files) assert.match(load(`@shadowdrop/protocol/schemas/${file}`).$schema, /json-schema\.org/);
}

export async function checkLibraries(project) {
  for (const { name } of publishedPackages()) {
    const manifest = JSON.parse(readFileSync(join(project, "node_modules", name, "package.json"), "utf8"));
    assert.equal(manifest.sideEffects, false, `${name} does not declare that it has no side effects`);
    await checkImport(project, name);
  }
  checkSchemas(project);
}
