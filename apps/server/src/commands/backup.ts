import { Command } from "commander";
import { loadSettings } from "../settings/env-file";
import { isCluster } from "../settings/settings";
import { StartupError } from "../settings/startup-error";

function dataDir(): string {
  const { settings } = loadSettings(process.env);
  if (isCluster(settings)) {
    throw new StartupError(
      "REDIS_URL and DATABASE_URL are set, so the data is not in SQLite. Use pg_dump and redis-cli --rdb instead.",
    );
  }
  return settings.DATA_DIR;
}

export function backupCommand(): Command {
  return new Command("backup")
    .summary("copy the data to a file")
    .description("Copy all of DATA_DIR's database to one new file. The server may be running.")
    .argument("<file>", "the file to create")
    .action(async (file: string) => {
      const { backUp } = await import("../storage/sqlite/sqlite-backup");
      console.log(`Backed up to ${backUp(dataDir(), file)}`);
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .summary("put a backup in place")
    .description("Make a backup DATA_DIR's database, and keep the one it replaces. The server must be stopped.")
    .argument("<file>", "a file that the backup command made")
    .action(async (file: string) => {
      const { restore } = await import("../storage/sqlite/sqlite-backup");
      const { restored, kept } = restore(dataDir(), file);
      console.log(`Restored to ${restored}${kept ? `\nWhat was there is now in ${kept}` : ""}`);
    });
}
