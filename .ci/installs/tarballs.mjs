// Whether a tarball is ready to publish.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { publishedPackages } from "../../scripts/published.mjs";

const PUBLISHED = publishedPackages().map(({ name }) => name);
const isOurs = (name) => name.startsWith("@shadowdrop/");

/** A private package, such as the checks, must be bundled: nobody could install it. */
function checkDependencies(manifest, files) {
  const needs = { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies };
  for (const [name, range] of Object.entries(needs)) {
    assert.doesNotMatch(range, /^workspace:/, `${manifest.name} has a workspace: range`);
    assert.ok(!isOurs(name) || PUBLISHED.includes(name), `${manifest.name} depends on ${name}, which is private`);
  }
  for (const [path, text] of files) {
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const name = fileName.split("/", 2).join("/");
      assert.ok(!isOurs(name) || name === manifest.name || name in needs, `${path} imports ${name}, no dependency`);
    }
  }
}

/** The packages are ES modules with `exports`, so only the two resolutions that know those count. */
async function checkTypes(contents) {
  const { types, problems } = await checkPackage(contents);
  assert.ok(types, `${contents.packageName} has no types`);
  const faults = problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind));
  assert.deepEqual(faults, [], `Are the Types Wrong finds fault with ${contents.packageName}`);
}

export async function checkTarball(tarball) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg: manifest } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const faults = messages.map((message) => formatMessage(message, manifest, { color: false }));
  assert.deepEqual(faults, [], `publint finds fault with ${manifest.name}`);

  const contents = createPackageFromTarballData(bytes);
  for (const file of ["README.md", "LICENSE"]) {
    assert.ok(contents.fileExists(`/node_modules/${manifest.name}/${file}`), `${manifest.name} has no ${file}`);
  }
  const code = contents.listFiles().filter((path) => /\.[jt]s$/.test(path));
  checkDependencies(
    manifest,
    code.map((path) => [path, contents.readFile(path)]),
  );
  if (PUBLISHED.includes(manifest.name)) await checkTypes(contents);
}
