import { createHash, randomInt } from "node:crypto";
import { type LinkSecret, randomLinkSecret } from "@shadowdrop/protocol";
import type { Database } from "../archive/schema";
import type { DeviceChange, Devices } from "./devices";

/** For one player. */
export const DEVICE_LIMITS = { devices: 20, linkCodes: 20, linkCodeMs: 600_000 } as const;

export interface LabelledDevice {
  readonly id: string;
  readonly label: string;
}

/** Why nothing was changed. */
export type LinkFault = "signedOut" | "unknown" | "full";

/** A fast hash will do: a key has 122 random bits, and a code is gone in minutes. */
function hashOf({ text }: LinkSecret): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** Link codes and recovery keys, which make a new device an old player. Only their hashes are stored. */
export class DeviceLinks {
  constructor(
    private readonly db: Database,
    private readonly devices: Devices,
  ) {}

  /** Beyond the player's limit, their oldest code stops working. */
  async makeCode(player: string, by: LabelledDevice): Promise<LinkSecret | LinkFault> {
    const now = this.devices.date();
    await this.db
      .deleteFrom("link_codes")
      .where("made_at", "<=", now - DEVICE_LIMITS.linkCodeMs)
      .execute();
    return this.askedBy(player, by, async ({ db, devices }) => {
      if (devices.length >= DEVICE_LIMITS.devices) return "full";
      const own = db.selectFrom("link_codes").select("id").where("player", "=", player);
      const kept = own.orderBy("made_at", "desc").limit(DEVICE_LIMITS.linkCodes - 1);
      await db.deleteFrom("link_codes").where("player", "=", player).where("id", "not in", kept).execute();
      const code = randomLinkSecret("linkCode", randomInt);
      await db
        .insertInto("link_codes")
        .values({ id: hashOf(code), player, device: by.id, made_at: now })
        .execute();
      return code;
    });
  }

  /** The key before it stops working. */
  makeKey(player: string, by: LabelledDevice): Promise<LinkSecret | LinkFault> {
    return this.askedBy(player, by, async ({ db }) => {
      const key = randomLinkSecret("recoveryKey", randomInt);
      const stored = { hash: hashOf(key), made_at: this.devices.date() };
      await db
        .insertInto("recovery_keys")
        .values({ id: player, ...stored })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(stored))
        .execute();
      return key;
    });
  }

  /** Null for a player who has no recovery key. */
  async keyMadeAt(player: string): Promise<number | null> {
    const key = await this.db.selectFrom("recovery_keys").select("made_at").where("id", "=", player).executeTakeFirst();
    return key?.made_at ?? null;
  }

  /** Whose it is, or null if it is no good. This does not spend it. */
  async playerFor(secret: LinkSecret, db: Database = this.db): Promise<string | null> {
    const hash = hashOf(secret);
    if (secret.kind === "recoveryKey")
      return (
        (await db.selectFrom("recovery_keys").select("id").where("hash", "=", hash).executeTakeFirst())?.id ?? null
      );
    const code = await db.selectFrom("link_codes").selectAll().where("id", "=", hash).executeTakeFirst();
    // Either way, so that putting the calendar back does not keep a code alive.
    return code && Math.abs(this.devices.date() - code.made_at) < DEVICE_LIMITS.linkCodeMs ? code.player : null;
  }

  /** Makes `device` that player, and spends a code. A key stays good, and makes room by signing out the oldest device. */
  async link(player: string, secret: LinkSecret, device: LabelledDevice): Promise<LinkFault | null> {
    const fault = await this.devices.change(player, async ({ db, devices, signOut }) => {
      if ((await this.playerFor(secret, db)) !== player) return "unknown";
      const surplus = devices.slice(0, Math.max(0, devices.length + 1 - DEVICE_LIMITS.devices));
      if (secret.kind === "recoveryKey") await signOut(surplus);
      else if (surplus.length > 0) return "full";
      else await db.deleteFrom("link_codes").where("id", "=", hashOf(secret)).execute();
      await db
        .insertInto("devices")
        .values({ ...device, player, linked_at: this.devices.date() })
        .execute();
      return null;
    });
    if (!fault) await this.devices.note(device.id, player);
    return fault;
  }

  /** A device may be signed out while its request is under way, and must not leave itself a way back in. */
  private askedBy(
    player: string,
    { id, label }: LabelledDevice,
    work: (change: DeviceChange) => Promise<LinkSecret | LinkFault>,
  ): Promise<LinkSecret | LinkFault> {
    return this.devices.change(player, async (change) => {
      if (!change.devices.includes(id)) return "signedOut";
      await change.db.updateTable("devices").set({ label }).where("id", "=", id).execute();
      return work(change);
    });
  }
}
