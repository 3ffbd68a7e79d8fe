import type { Archive } from "../storage/archive/archive";
import type { Devices } from "../storage/devices/devices";

interface Stores {
  readonly archive: Archive;
  readonly devices: Devices;
}

async function eraseBesideRounds({ archive, devices }: Stores, id: string): Promise<void> {
  await devices.signOutAll(id);
  await archive.progress.erase(id);
  await archive.challenges.erase(id);
}

/** Once it has begun, `finishDeletions` completes it if this call does not. */
export async function deletePlayer(stores: Stores, id: string, dateMs: number): Promise<void> {
  await stores.archive.erasure.begin(id, dateMs);
  await eraseBesideRounds(stores, id);
  await stores.archive.erasure.erase(id);
}

export function finishDeletions(stores: Stores, dateMs: number): Promise<void> {
  return stores.archive.erasure.resume(dateMs, (id) => eraseBesideRounds(stores, id));
}
