import type { Device } from "@shadowdrop/protocol";
import type { Database } from "../archive/schema";
import type { SeenDevices } from "./seen-devices";

/** For a first device that has not yet said what it is. */
const UNLABELLED = "First device";

/**
 * Which player each device is. A device's id is the hash of its token. One with no row is the first device of the player
 * who has that same id, so a guest with one device needs none. A row is never deleted: its token would work again.
 */
export class Devices {
  private readonly listeners: ((device: string) => void)[] = [];

  /** `date` gives milliseconds since 1970, alike on every node. */
  constructor(
    private readonly db: Database,
    private readonly seen: SeenDevices,
    readonly date: () => number,
  ) {}

  /** Null if the device has been signed out. */
  async playerOf(device: string): Promise<string | null> {
    const row = await this.db.selectFrom("devices").select("player").where("id", "=", device).executeTakeFirst();
    if (!row) return device;
    await this.note(device, row.player);
    return row.player;
  }

  /** The same without the database. A linked device that has been forgotten gets its own id, which is nobody's. */
  async recallPlayerOf(device: string): Promise<string | null> {
    const sighting = await this.seen.recall(device);
    return sighting ? sighting.player : device;
  }

  /** Those that are signed in, oldest first. */
  async list(player: string): Promise<Device[]> {
    const rows = await this.db
      .selectFrom("devices")
      .selectAll()
      .where((row) => row.or([row("player", "=", player), row("id", "=", player)]))
      .execute();
    const first = rows.some(({ id }) => id === player) ? [] : [{ id: player, label: UNLABELLED, linked_at: null }];
    const devices = [...first, ...rows.filter((row) => row.player === player)].map(async ({ id, label, linked_at }) => {
      const sighting = await this.seen.recall(id).catch(() => null);
      return { id, label, linkedAt: linked_at, seenAt: sighting?.at ?? null };
    });
    return (await Promise.all(devices)).sort((a, b) => (a.linkedAt ?? 0) - (b.linkedAt ?? 0));
  }

  /** Its link codes go with it. False if the player has no such device. */
  signOut(player: string, device: string): Promise<boolean> {
    return this.change(player, async ({ devices, signOut }) => {
      if (!devices.includes(device)) return false;
      await signOut([device]);
      return true;
    });
  }

  /** Leaves no way to be the player: no device, link code or recovery key. Doing it again changes nothing. */
  signOutAll(player: string): Promise<void> {
    return this.change(player, async ({ db, devices, signOut }) => {
      await signOut(devices);
      await db.deleteFrom("recovery_keys").where("id", "=", player).execute();
    });
  }

  /** Hears of each device that this process signs out. */
  watch(listener: (device: string) => void): void {
    this.listeners.push(listener);
  }

  /** By any process. */
  async signedOutSince(date: number): Promise<string[]> {
    const rows = await this.db.selectFrom("devices").select("id").where("signed_out_at", ">=", date).execute();
    return rows.map(({ id }) => id);
  }

  /** A transaction on one player's devices, codes and key. Such changes take turns, on whichever nodes they are made. */
  async change<Value>(player: string, work: (change: DeviceChange) => Promise<Value>): Promise<Value> {
    const signedOut: string[] = [];
    const value = await this.db.transaction().execute(async (db) => {
      // Writing the first device's row is what locks the player.
      await db
        .insertInto("devices")
        .values({ id: player, player, label: UNLABELLED })
        .onConflict((conflict) => conflict.column("id").doUpdateSet((row) => ({ label: row.ref("devices.label") })))
        .execute();
      const rows = await db.selectFrom("devices").select(["id", "linked_at"]).where("player", "=", player).execute();
      const devices = rows.sort((a, b) => (a.linked_at ?? 0) - (b.linked_at ?? 0)).map(({ id }) => id);
      const signOut = async (ids: readonly string[]): Promise<void> => {
        const erased = { player: null, label: "", linked_at: null, signed_out_at: this.date() };
        for (const id of ids) {
          await db.updateTable("devices").set(erased).where("id", "=", id).execute();
          await db.deleteFrom("link_codes").where("player", "=", player).where("device", "=", id).execute();
          signedOut.push(id);
        }
      };
      const done = await work({ db, devices, signOut });
      // Before the commit, so that no kill leaves a device that is signed out only while the database answers.
      for (const device of signedOut) await this.note(device, null);
      return done;
    });
    for (const device of signedOut) for (const listener of this.listeners) listener(device);
    return value;
  }

  /** A failure costs only a date, and the device's way in while the database is away. */
  note(device: string, player: string | null): Promise<void> {
    return this.seen.note(device, { player, at: this.date() }).catch(() => undefined);
  }
}

export interface DeviceChange {
  readonly db: Database;
  /** The ids of those signed in as the change began, oldest first. */
  readonly devices: readonly string[];
  signOut(devices: readonly string[]): Promise<void>;
}
