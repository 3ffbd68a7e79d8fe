import { Command } from "commander";
import { loadSettings } from "../settings/env-file";
import { isCluster } from "../settings/settings";
import { StartupError } from "../settings/startup-error";

async function move(): Promise<void> {
  const { settings } = loadSettings(process.env);
  if (!isCluster(settings)) throw new StartupError("Set REDIS_URL and DATABASE_URL to say where the data should go.");
  const { moveIntoCluster } = await import("../cluster/move");
  const { copied, clashes } = await moveIntoCluster(settings);
  const counts = Object.entries(copied).map(([kind, count]) => `  ${kind.padEnd(12)} ${count}`);
  console.log(`Copied to PostgreSQL and Redis:\n${counts.join("\n")}`);
  if (clashes.length > 0) {
    throw new StartupError(`Redis has other rooms with these codes, so they were not moved: ${clashes.join(", ")}`);
  }
}

export function moveCommand(): Command {
  return new Command("move")
    .summary("move from SQLite to PostgreSQL and Redis")
    .description(
      "Copy everything in DATA_DIR to DATABASE_URL and REDIS_URL. No server may be running on either side. " +
        "DATA_DIR keeps its data, and running it again copies only what is missing.",
    )
    .action(move);
}
