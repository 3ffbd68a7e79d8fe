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

const task = process.argv[2];
// pnpm runs `prepare` after its own install; only `npm install git+…` needs it to build.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

pnpm("install --frozen-lockfile --prod=false --config.confirmModulesPurge=false");
if (task === "dev") pnpm("exec turbo watch dev");
else if (task === "typecheck") pnpm("exec turbo run typecheck --output-logs=errors-only --continue");
else if (task !== "install") pnpm("exec turbo run build --output-logs=errors-only");
