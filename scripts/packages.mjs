// `npm run packages -- FOLDER` builds and packs the libraries, and installs them into the project in that folder.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { publishedPackages } from "./published.mjs";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const PACKED = "dist/packages";

/** The project keeps the tarballs, so that it installs again anywhere with no checkout. */
const VENDOR = "vendor/shadowdrop";

/** Through a shell, which npm needs on Windows. So the user's path is only ever `cwd`. */
function run(cwd, command, output = "inherit") {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ["inherit", output, "inherit"] });
  if (status !== 0) throw new Error(`In ${cwd}, this failed: ${command}`);
}

function projectOf([folder, ...others]) {
  if (!folder || folder.startsWith("-") || others.length > 0) {
    throw new Error("Name one folder, new or with a project in it: npm run packages -- ../my-project");
  }
  // npm runs a script in the checkout, wherever it was typed.
  const project = resolve(process.env.INIT_CWD ?? ".", folder);
  if ((project + sep).startsWith(CHECKOUT)) throw new Error(`${project} is in the checkout. Name a folder outside it.`);
  if (existsSync(project) && !statSync(project).isDirectory()) throw new Error(`${project} is not a folder.`);
  return project;
}

/** By pnpm, which writes versions in place of `workspace:` ranges. Returns the tarballs' folder. */
function pack() {
  const { packageManager } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
  const filters = publishedPackages().map(({ name }) => `--filter=${name}`);
  const folder = join(CHECKOUT, PACKED);
  run(CHECKOUT, "node workspace.mjs libraries");
  rmSync(folder, { recursive: true, force: true });
  run(CHECKOUT, `npx --yes ${packageManager} ${filters.join(" ")} pack --pack-destination ${PACKED}`, "ignore");
  return folder;
}

try {
  const project = projectOf(process.argv.slice(2));
  const packed = pack();
  cpSync(packed, join(project, VENDOR), { recursive: true });
  const manifest = join(project, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true, "type": "module" }\n');
  // All at once: given one alone, npm would look for the others in the registry.
  const tarballs = readdirSync(packed).map((file) => `./${VENDOR}/${file}`);
  run(project, `npm install --prefer-offline --no-audit --no-fund ${tarballs.join(" ")}`);
  console.log(`Installed ${tarballs.length} packages in ${project}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
