/** An evening: a guest may sit in a room for that long without asking for anything else. */
export const PLACE_KEPT_MS = 6 * 3_600_000;
const MOST_IN_MEMORY = 100_000;

/**
 * The guests who have been seen at each address. It has only so many places, and the first to come keep theirs, so
 * making guests neither multiplies an address's limits without end nor pushes anyone out.
 */
export interface KnownGuests {
  has(address: string, guest: string): Promise<boolean>;
  /** Notes a visit. False if all the `places` are other guests', who have been seen within `PLACE_KEPT_MS`. */
  meet(address: string, guest: string, places: number): Promise<boolean>;
}

export class KnownGuestsInMemory implements KnownGuests {
  /** When each was last seen. Both maps have the longest unseen first. */
  private readonly addresses = new Map<string, Map<string, number>>();
  private count = 0;

  constructor(private readonly now: () => number) {}

  async has(address: string, guest: string): Promise<boolean> {
    return this.addresses.get(address)?.has(guest) ?? false;
  }

  async meet(address: string, guest: string, places: number): Promise<boolean> {
    const guests = this.addresses.get(address) ?? new Map<string, number>();
    if (!guests.has(guest) && guests.size >= places) {
      const [longestUnseen, seenAt] = guests.entries().next().value as [string, number];
      if (this.now() - seenAt < PLACE_KEPT_MS) return false;
      guests.delete(longestUnseen);
    } else if (!guests.delete(guest)) {
      this.count++;
    }
    this.addresses.delete(address);
    this.addresses.set(address, guests.set(guest, this.now()));
    for (const [oldest, { size }] of this.addresses) {
      if (this.count <= MOST_IN_MEMORY) break;
      this.addresses.delete(oldest);
      this.count -= size;
    }
    return true;
  }
}
