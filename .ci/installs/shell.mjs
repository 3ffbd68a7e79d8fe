import { execFile } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** Only catches hangs. */
const LIMIT_MS = 900_000;

/** Resolves to all that it printed, and rejects with that if it fails. */
export async function run(cwd, command, ...commandArguments) {
  try {
    const options = { cwd, timeout: LIMIT_MS, maxBuffer: 2 ** 26 };
    const { stdout, stderr } = await promisify(execFile)(command, commandArguments, options);
    return stdout + stderr;
  } catch (error) {
    throw new Error(`In ${cwd}: ${error.message}\n${error.stdout}`);
  }
}

/** Installs these packages in `folder`, which is made a project if it is not one. */
export async function install(folder, ...packages) {
  mkdirSync(folder, { recursive: true });
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true, "type": "module" }');
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  return folder;
}

/** Unlike `Promise.all`, leaves nothing running after a failure. */
export async function all(promises) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
