#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { version } from "../package.json";
import { backupCommand, restoreCommand } from "./commands/backup";
import { conformanceCommand } from "./commands/conformance/command";
import { convertCommand } from "./commands/convert";
import { entryCommand } from "./commands/entry";
import { moveCommand } from "./commands/move";
import { playerCommand } from "./commands/player";
import { recomputeCommand } from "./commands/ratings";
import { serveCommand } from "./commands/serve";
import { verifyCommand } from "./commands/verify";
import { StartupError } from "./settings/startup-error";

const built = fileURLToPath(new URL(".", import.meta.url));

const program = new Command("shadowdrop")
  .description("A two-player falling-block game for the web")
  .version(version)
  .addCommand(serveCommand(built), { isDefault: true })
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(moveCommand())
  .addCommand(playerCommand())
  .addCommand(entryCommand())
  .addCommand(recomputeCommand())
  .addCommand(verifyCommand())
  .addCommand(convertCommand())
  .addCommand(conformanceCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`shadowdrop: ${error.message}`);
  process.exit(1);
}
