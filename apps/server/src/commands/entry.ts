import { Command } from "commander";
import { loadSettings } from "../settings/env-file";
import { StartupError } from "../settings/startup-error";
import { ALL_TIME, type BoardSpan } from "../storage/archive/challenges/spans";

function describeSpan({ board, span }: BoardSpan): string {
  if (board === "daily") return `the daily challenge of ${span}`;
  return `the ${board} board of ${span === ALL_TIME ? "all time" : `the week of ${span}`}`;
}

async function remove(which: string): Promise<void> {
  const { withDatabase } = await import("../backend/open-database");
  const { Entries } = await import("../storage/archive/challenges/entries");
  const { idIn } = await import("../storage/archive/challenges/runs");
  const { settings } = loadSettings(process.env);
  const run = idIn(which);
  const removed = run && (await withDatabase(settings, "brief", (db) => new Entries(db).remove(run)));
  if (!removed)
    throw new StartupError(`There is no entry ${JSON.stringify(which)}. Give the link to its replay, or that id.`);
  const { name, timeMs, from } = removed;
  console.log(`Removed ${name}'s ${(timeMs / 1000).toFixed(3)} s from ${from.map(describeSpan).join(" and ")}.`);
}

export function entryCommand(): Command {
  const command = new Command("entry")
    .summary("remove an entry from a challenge's board")
    .description("Change the boards of the daily challenge, Dig and the sprint. The server may be running.");
  command
    .command("remove")
    .description("take a run off every board, and delete its replay")
    .argument("<run>", "the link to the entry's replay, or its id")
    .action(remove);
  return command;
}
