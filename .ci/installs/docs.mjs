// Type-checks and runs every JavaScript and TypeScript block in the docs, in a project that has the packed packages.
// A block prints what the `text` block after it says.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, publishedPackages } from "../../scripts/published.mjs";
import { newRoom } from "./server.mjs";
import { CHECKOUT, run } from "./shell.mjs";

const ENDINGS = { js: "mjs", mjs: "mjs", javascript: "mjs", ts: "mts", typescript: "mts", jsx: "jsx", tsx: "tsx" };

/** The API reports are no examples, and the web app's README is about its own insides. */
const PAGES = ["*.md", ":!packages/*/api*.md", ":!apps/web/README.md"];

/** These pages' blocks are not programs, but parts of a file that is run. */
const QUOTES = {
  "docs/simulator.md": "apps/simulator/src/scenarios/backfill.test.ts",
  "docs/front-end.md": "examples/front-end/game.js",
};

/** It takes an address and plays a round, so it is run apart. */
const SCRIPT_PAGE = "packages/client/README.md";

const read = (path) => readFileSync(join(CHECKOUT, path), "utf8").replaceAll("\r\n", "\n");
const unindented = (text) => text.replace(/^ +/gm, "");

function examplesIn(page) {
  const text = read(page);
  const blocks = [...text.matchAll(/^( *)```(\w*).*\n([\s\S]*?)^\1```$/gm)];
  return blocks.flatMap(({ 2: language, 3: code, index }, number) => {
    if (!ENDINGS[language]) return [];
    const line = text.slice(0, index).split("\n").length;
    const file = `${page.replaceAll("/", "-")}-${line}.${ENDINGS[language]}`;
    const [, , nextLanguage, output] = blocks[number + 1] ?? [];
    return { page, place: `${page}:${line}`, file, code, output: nextLanguage === "text" ? output : undefined };
  });
}

/** Strictly, the packages' own declarations included, except that JavaScript need not annotate its parameters. */
async function checkTypes(project, files) {
  const entries = publishedPackages().flatMap(entriesOf);
  writeFileSync(
    join(project, "entries.mts"),
    entries.map(({ name }, index) => `export * as entry${index} from "${name}";\n`).join(""),
  );
  const compilerOptions = {
    strict: true,
    noImplicitAny: false,
    checkJs: true,
    module: "nodenext",
    target: "es2022",
    types: ["node"],
    outDir: "built",
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["entries.mts", ...files] }));
  await run(project, join(CHECKOUT, "node_modules/.bin/tsc"));
}

async function checkOutput(project, { place, file, output }, origin) {
  assert.ok(output, `${place} needs a text block after it, with what it prints`);
  const built = join(project, "built", file.replace(/\.mts$/, ".mjs"));
  const code = readFileSync(built, "utf8");
  const link = code.includes("/r/ABC234") && (await newRoom(origin));
  writeFileSync(
    built,
    code.replaceAll("http://localhost:3000/r/ABC234", link).replaceAll("http://localhost:3000", origin),
  );
  // Node 20 has its own WebSocket only behind this flag.
  const flags = globalThis.WebSocket ? [] : ["--experimental-websocket", "--disable-warning=ExperimentalWarning"];
  assert.equal(await run(project, "node", ...flags, built), output, `${place} prints something else`);
}

/** `origin` is a running server's. Resolves to the path of the client's script. */
export async function checkDocs(project, origin) {
  const pages = await run(CHECKOUT, "git", "ls-files", "--cached", "--others", "--exclude-standard", ...PAGES);
  const examples = pages.trim().split("\n").flatMap(examplesIn);
  for (const { page, place, code } of examples.filter(({ page }) => QUOTES[page])) {
    assert.ok(unindented(read(QUOTES[page])).includes(unindented(code)), `${place} is not in ${QUOTES[page]}`);
  }

  const programs = examples.filter(({ page }) => !QUOTES[page]);
  for (const { place, file, code } of programs) {
    assert.doesNotMatch(code, /(http|ws)s?:\/\/(?!localhost:3000)/, `${place} may name only http://localhost:3000`);
    writeFileSync(join(project, file), code);
  }
  await checkTypes(
    project,
    programs.map(({ file }) => file),
  );

  const script = programs.find(({ page }) => page === SCRIPT_PAGE) ?? assert.fail(`${SCRIPT_PAGE} has no example`);
  assert.ok(script.code.trimEnd().split("\n").length <= 30, `${script.place} is longer than 30 lines`);
  for (const program of programs) if (program !== script) await checkOutput(project, program, origin);
  return join(project, script.file);
}
