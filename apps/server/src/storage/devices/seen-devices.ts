const MOST_IN_MEMORY = 100_000;

export interface Sighting {
  /** Null once the device is signed out. */
  readonly player: string | null;
  readonly at: number;
}

/**
 * When each stored device was last used, and as whom. It is kept outside the database, so that a visit writes nothing
 * there and a device is still recognised while the database is away. It may forget.
 */
export interface SeenDevices {
  /** A device that was noted as signed out stays so, since a slow request may bring older news. */
  note(device: string, sighting: Sighting): Promise<void>;
  recall(device: string): Promise<Sighting | null>;
}

export class SeenDevicesInMemory implements SeenDevices {
  /** The longest unseen first. */
  private readonly sightings = new Map<string, Sighting>();

  async note(device: string, sighting: Sighting): Promise<void> {
    const { sightings } = this;
    if (sightings.get(device)?.player === null) return;
    sightings.delete(device);
    sightings.set(device, sighting);
    if (sightings.size > MOST_IN_MEMORY) sightings.delete(sightings.keys().next().value as string);
  }

  async recall(device: string): Promise<Sighting | null> {
    return this.sightings.get(device) ?? null;
  }
}
