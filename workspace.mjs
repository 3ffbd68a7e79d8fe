// Runs the pinned pnpm and turbo for the root scripts, so that a machine needs nothing but Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL(".", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

function pnpm(command) {
  const { status } = spawnSync(`npx --yes ${packageManager} ${command}`, {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

const TURBO_TASKS = {
  install: null,
  build: "run build --output-logs=errors-only",
  libraries: "run build --filter=./packages/* --output-logs=errors-only",
  server: "run build --filter=@shadowdrop/server --output-logs=errors-only",
  typecheck: "run typecheck --output-logs=errors-only --continue",
  dev: "watch dev --filter=@shadowdrop/server",
};

// pnpm runs `prepare` after its own install; only `npm install git+…` needs it to build.
if (process.env.npm_lifecycle_event === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm"))
  process.exit(0);

// A rebuild in every language takes too long to wait for after each change.
if (process.argv[2] === "dev") process.env.LANGUAGES ??= "en";

const task = TURBO_TASKS[process.argv[2]];
pnpm("install --frozen-lockfile --prod=false --config.confirmModulesPurge=false");
if (task) pnpm(`exec turbo ${task}`);
