import { type Guest, parseName } from "@shadowdrop/protocol";
import { Command } from "commander";
import { loadSettings } from "../settings/env-file";
import { StartupError } from "../settings/startup-error";
import type { Archive } from "../storage/archive/archive";

/** An id, or a link to the profile as a browser copies it. */
function idIn(text: string): string {
  return /\/p\/([^/?#]+)/.exec(text)?.[1] ?? text.trim();
}

async function change(who: string, work: (archive: Archive, player: Guest) => Promise<string>): Promise<void> {
  const { withDatabase } = await import("../backend/open-database");
  const { Archive } = await import("../storage/archive/archive");
  const outcome = await withDatabase(loadSettings(process.env).settings, "brief", async (db) => {
    const archive = new Archive(db);
    const player = await archive.players.stored(idIn(who));
    if (!player) throw new StartupError(`There is no player ${JSON.stringify(who)}. Give an id, or a profile's link.`);
    return work(archive, player);
  });
  console.log(outcome);
}

function rename(who: string, words: readonly string[]): Promise<void> {
  const name = parseName(words.join(" "));
  if (typeof name !== "string") throw new StartupError(name.message);
  return change(who, async (archive, player) => {
    await archive.storeGuest({ id: player.id, name });
    return `${player.name} is now called ${name}.`;
  });
}

function setHidden(who: string, isHidden: boolean): Promise<void> {
  return change(who, async (archive, { id, name }) => {
    await archive.players.setHidden(id, isHidden);
    return `${name} is ${isHidden ? "hidden" : "shown"}.`;
  });
}

export function playerCommand(): Command {
  const command = new Command("player")
    .summary("hide or rename a player")
    .description("Change how a player is shown. The server may be running.");
  const about = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .argument("<player>", "an id, or the link to a profile")
      // An id may begin with a dash.
      .allowUnknownOption();
  about("hide", "take them off the leaderboard and close their profile to others").action((who) =>
    setHidden(who, true),
  );
  about("show", "undo hide").action((who) => setHidden(who, false));
  about("rename", "give them another name").argument("<name...>", "the new name").action(rename);
  return command;
}
