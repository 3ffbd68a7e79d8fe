import type { RateLimitPluginOptions } from "@fastify/rate-limit";
import type { Relay, Rooms } from "@shadowdrop/relay";
import type { Archive } from "../storage/archive/archive";
import type { DeviceLinks } from "../storage/devices/device-links";
import type { Devices } from "../storage/devices/devices";
import type { KnownGuests } from "../storage/known-guests";

/** What `/readyz` and the metrics report. */
interface BackendStatus {
  /** Whether this process should be sent players. */
  readonly isReady: boolean;
  /** Whether each service is up, by name. */
  readonly storage: Readonly<Record<string, boolean>>;
  readonly commits: number;
  readonly redisCommands: number;
  readonly nodes: number;
  readonly forwardedSockets: number;
}

/** Everything behind the routes. */
export interface Backend {
  readonly rooms: Rooms;
  /** The rooms that run in this process. */
  readonly relay: Relay;
  readonly archive: Archive;
  readonly devices: Devices;
  readonly links: DeviceLinks;
  /** Where requests are counted, if not in this process. */
  readonly rateLimits?: Pick<RateLimitPluginOptions, "redis" | "nameSpace">;
  readonly knownGuests: KnownGuests;
  now(): number;
  dateOf(relayTime: number): number;
  status(): BackendStatus;
  close(): Promise<void>;
}
