import type { RateLimitPluginOptions } from "@fastify/rate-limit";
import type { Owner, Relay, Rooms, TournamentQuestions, Tournaments } from "@shadowdrop/relay";
import type { Archive } from "../storage/archive/archive";
import type { DeviceLinks } from "../storage/devices/device-links";
import type { Devices } from "../storage/devices/devices";
import type { KnownGuests } from "../storage/known-guests";
import type { Timing } from "../storage/timing";
import type { Capacity } from "./capacity";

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

/** Every tournament that this server can reach. */
export interface TournamentReach extends Pick<Tournaments, "create"> {
  /** Works with whichever process runs it. */
  at<Value>(code: string, work: (owner: Owner<TournamentQuestions>) => Promise<Value>): Promise<Value>;
}

/** Which release is running, and where its files are. */
export interface Build {
  /** Names the web app. */
  readonly id: string;
  readonly folder: string;
}

/** Everything behind the routes. */
export interface Backend {
  readonly rooms: Rooms;
  /** The rooms that run in this process. */
  readonly relay: Relay;
  readonly capacity: Capacity;
  readonly timings: { readonly commit: Timing; readonly sendToOpponent: Timing };
  readonly tournaments: TournamentReach;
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
