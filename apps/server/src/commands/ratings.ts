import { Command } from "commander";
import { sql } from "kysely";
import { loadSettings } from "../settings/env-file";
import { isCluster, type Settings } from "../settings/settings";

/** Looks first, which holds nobody up, and keeps new rounds out only if there is something to mend. */
export async function recomputeRatings(settings: Settings, print: (line: string) => void): Promise<void> {
  const { withDatabase } = await import("../backend/open-database");
  const { recompute } = await import("../storage/archive/ratings/recompute");
  const { rounds, players, wrongPlayers } = await withDatabase(settings, "brief", (db) =>
    db
      .transaction()
      .setIsolationLevel("repeatable read")
      .setAccessMode("read only")
      .execute((moment) => recompute(moment, { mend: false })),
  );
  print(`Rated rounds: ${rounds}. Players: ${players}. Players whose stored ratings differ: ${wrongPlayers}.`);
  if (wrongPlayers === 0) return;
  await withDatabase(settings, "long", (db) =>
    db.transaction().execute(async (alone) => {
      // Storing a round writes to this table before it reads any rating. Its node waits, and tries again.
      if (isCluster(settings)) await sql`LOCK TABLE rounds IN EXCLUSIVE MODE`.execute(alone);
      await recompute(alone, { mend: true });
    }),
  );
  print("They have been corrected.");
}

export function recomputeCommand(): Command {
  return new Command("recompute-ratings")
    .summary("work out every rating again from the stored rounds")
    .description(
      "Rate every stored rated round afresh, compare, and correct what differs. The server may be running, " +
        "but on one machine it must be stopped for a correction.",
    )
    .action(() => recomputeRatings(loadSettings(process.env).settings, console.log));
}
