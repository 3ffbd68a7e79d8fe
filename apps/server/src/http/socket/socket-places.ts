import { GUEST_LIMITS } from "../limits/limits";

/** Counts open sockets by address and, beyond an address's limit, by known guest. */
export class SocketPlaces {
  private readonly taken = new Map<string, number>();

  constructor(private readonly mostForAddress: number) {}

  /** The function that gives the place back, or null if there is none. */
  take(address: string, knownGuest: string | null): (() => void) | null {
    const shared = this.takeFrom(`address ${address}`, this.mostForAddress);
    return shared ?? (knownGuest === null ? null : this.takeFrom(`guest ${knownGuest}`, GUEST_LIMITS.sockets));
  }

  private takeFrom(key: string, most: number): (() => void) | null {
    const count = this.taken.get(key) ?? 0;
    if (count >= most) return null;
    this.taken.set(key, count + 1);
    return () => {
      const left = (this.taken.get(key) as number) - 1;
      if (left === 0) this.taken.delete(key);
      else this.taken.set(key, left);
    };
  }
}
