import { addsProgress, mergeProgress, type Progress } from "@shadowdrop/protocol";
import { Outage } from "../outage";
import type { Database } from "./schema";

/** A try fails only because another got through, so this many can write at once. */
const MOST_TRIES = 50;

/** Each player's bot ladder and personal bests, as one row of JSON. */
export class ProgressStore {
  constructor(private readonly db: Database) {}

  /** Empty for a player who has none. */
  async read(player: string): Promise<Progress> {
    return JSON.parse((await this.stored(player)) ?? "null") ?? mergeProgress();
  }

  /** Resolves to all that the player now has. It writes only if `offered` adds something. */
  async merge(player: string, offered: Partial<Progress>): Promise<Progress> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const stored = await this.stored(player);
      const held: Progress = stored === null ? mergeProgress() : JSON.parse(stored);
      if (!addsProgress(held, offered)) return held;
      // The best of a mode that only a newer node knows stays.
      const { tallies, bests } = mergeProgress(held, offered);
      const merged = { tallies, bests: { ...held.bests, ...bests } };
      if (await this.replace(player, stored, JSON.stringify(merged))) return merged;
    }
    throw new Outage(new Error("Too many are writing one player's progress"));
  }

  async erase(player: string): Promise<void> {
    await this.db.deleteFrom("progress").where("id", "=", player).execute();
  }

  private async stored(id: string): Promise<string | null> {
    return (await this.db.selectFrom("progress").select("json").where("id", "=", id).executeTakeFirst())?.json ?? null;
  }

  /** False, changing nothing, if the row is no longer as it was read. */
  private async replace(id: string, read: string | null, json: string): Promise<boolean> {
    if (read === null) {
      const insert = this.db
        .insertInto("progress")
        .values({ id, json })
        .onConflict((conflict) => conflict.doNothing());
      return Number((await insert.executeTakeFirst()).numInsertedOrUpdatedRows) > 0;
    }
    const update = this.db.updateTable("progress").set({ json }).where("id", "=", id).where("json", "=", read);
    return Number((await update.executeTakeFirst()).numUpdatedRows) > 0;
  }
}
