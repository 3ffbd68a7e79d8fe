// Installs the project outside the checkout in each way that a user can, and plays a round on it. Build first.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkDocs } from "./docs.mjs";
import { checkExamples } from "./examples.mjs";
import { checkLibraries } from "./libraries.mjs";
import { checkPage, newRoom, withServer } from "./server.mjs";
import { all, CHECKOUT, install, run } from "./shell.mjs";
import { checkTarball } from "./tarballs.mjs";

const manifestOf = (folder) => JSON.parse(readFileSync(join(CHECKOUT, folder, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "shadowdrop-installs-"));
const passed = (what) => console.log(`ok after ${Math.round(performance.now() / 1000)} s: ${what}`);

/** Resolves to a function that gives a package's tarball. */
async function pack(names) {
  const folder = join(scratch, "tarballs");
  const filters = names.map((name) => `--filter=@shadowdrop/${name}`);
  await run(CHECKOUT, "npx", "--yes", manifestOf(".").packageManager, ...filters, "pack", "--pack-destination", folder);
  return (name) =>
    join(
      folder,
      readdirSync(folder).find((file) => file.startsWith(`shadowdrop-${name}-`)),
    );
}

/** A repository of the files as they are now, committed or not. */
async function copyRepository() {
  const folder = join(scratch, "repository");
  const listing = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0")) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(folder, file));
  }
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  const author = ["-c", "user.name=check", "-c", "user.email=check@localhost", "-c", "commit.gpgSign=false"];
  await run(folder, "git", ...author, "commit", "--quiet", "--message", "Copy");
  return `git+${pathToFileURL(folder)}`;
}

async function playRound(script, address) {
  const output = await run(scratch, "node", script, address);
  assert.match(output, /^Round over: .+ won \(topOut\)$/m);
  return /^Joining (\S+)$/m.exec(output)[1];
}

async function checkRoom(script, origin) {
  await checkPage(await playRound(script, origin), "won round 1");
}

/** The script, given a link this time, against the installed terminal's bot. */
async function checkTerminal(project, script, origin) {
  const link = await newRoom(origin);
  const command = join(project, "node_modules/.bin/shadowdrop-terminal");
  const [output] = await Promise.all([
    run(project, command, link, "--bot=1", "--rounds=1", "--new-guest"),
    playRound(script, link),
  ]);
  assert.match(output, /won round 1$/m);
}

/** By the documented command, into a new folder, with what the docs' examples ask a reader to add. */
async function installLibraries() {
  const project = join(scratch, "my project");
  await run(CHECKOUT, "npm", "run", "packages", "--", project);
  const versions = { ...manifestOf(".").devDependencies, ...manifestOf("apps/terminal").devDependencies };
  const others = ["ws", "fast-check", "@types/ws", "@types/node"].map((name) => `${name}@${versions[name]}`);
  return install(project, ...others);
}

async function checkTarballs() {
  const libraries = await installLibraries();
  const tarball = await pack(["server", "terminal"]);
  const vendor = join(libraries, "vendor/shadowdrop");
  for (const file of readdirSync(vendor)) await checkTarball(join(vendor, file));
  for (const name of ["server", "terminal"]) await checkTarball(tarball(name));
  await checkLibraries(libraries);
  passed("the tarballs");

  const server = await install(join(scratch, "server"), tarball("server"));
  const terminal = await install(join(scratch, "terminal"), tarball("terminal"));
  const script = await withServer(server, (origin) => checkDocs(libraries, origin));
  passed("the examples in the docs");

  await all([
    withServer(server, (origin) => all([checkRoom(script, origin), checkTerminal(terminal, script, origin)])),
    checkExamples(join(scratch, "examples"), vendor, server),
  ]);
  passed("the packed server and terminal, with the script in the client's README, and the examples folder");
  return script;
}

try {
  const fromGit = copyRepository().then((url) => install(join(scratch, "git"), url));
  const [script, project] = await all([checkTarballs(), fromGit]);
  await withServer(project, (origin) => checkRoom(script, origin));
  passed("the repository, installed from git");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
