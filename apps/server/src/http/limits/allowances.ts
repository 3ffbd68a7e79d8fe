import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Backend } from "../../backend/backend";
import { addressOf } from "./address";
import { ADDRESS_LIMITS, GUEST_LIMITS } from "./limits";

export const MINUTE_MS = 60_000;

type Counted = Exclude<keyof typeof ADDRESS_LIMITS, "sockets" | "knownGuests">;
type Counter = ReturnType<FastifyInstance["createRateLimit"]>;
type Reading = Extract<Awaited<ReturnType<Counter>>, { isAllowed: false }>;

declare module "fastify" {
  interface FastifyRequest {
    /**
     * The hash of the token that it bears or, on a socket, that its hello does. Limits count by it. It is no player's id:
     * for that, `await guests.idOf(request)` or `guests.recognise`.
     */
    deviceId: string | null;
  }
  interface FastifyContextConfig {
    /** What a request to the route spends: `requests` unless it says, and with null nothing. */
    allowance?: Counted | null;
  }
}

/** What an address may do in a minute. When someone has spent that, each guest known there has a little of their own. */
export class Allowances {
  private readonly counters = new Map<string, Counter>();

  constructor(
    private readonly app: FastifyInstance,
    private readonly backend: Backend,
    private readonly scale: number,
  ) {}

  /** Without `increment`, it only looks. */
  async spend(name: Counted, request: FastifyRequest, increment = true): Promise<Reading> {
    const shared = await this.count(name, "address", ADDRESS_LIMITS[name] * this.scale, request, increment);
    const own = (GUEST_LIMITS as Partial<Record<Counted, number>>)[name];
    if (!shared.isExceeded || own === undefined || !(await this.isKnown(request))) return shared;
    return this.count(name, "guest", own, request, increment);
  }

  /** For a guest whose request was within its allowance. Resolves to whether they are now known at that address. */
  async meet({ ip }: FastifyRequest, device: string | null): Promise<boolean> {
    const places = ADDRESS_LIMITS.knownGuests * this.scale;
    return device !== null && this.backend.knownGuests.meet(addressOf(ip), device, places).catch(() => false);
  }

  async isKnown(request: FastifyRequest): Promise<boolean> {
    const { deviceId } = request;
    if (deviceId === null) return false;
    if (await this.backend.knownGuests.has(addressOf(request.ip), deviceId).catch(() => false)) return true;
    if ((await this.spend("nameLookups", request)).isExceeded) return false;
    return (await this.hasBeenHere(deviceId).catch(() => false)) && this.meet(request, deviceId);
  }

  /** A device that was linked, or has chosen a name, has been here before, on another day or from another address. */
  private async hasBeenHere(device: string): Promise<boolean> {
    const player = await this.backend.devices.playerOf(device);
    return player !== null && (player !== device || (await this.backend.archive.guestName(player)) !== null);
  }

  private async count(
    name: Counted,
    whose: "address" | "guest",
    max: number,
    request: FastifyRequest,
    increment: boolean,
  ): Promise<Reading> {
    const label = `${name}:${whose}`;
    const keyGenerator = ({ ip, deviceId, routeOptions }: FastifyRequest): string => {
      // The library's minutes run by the calendar, so one that began before it was put back would last until it caught up.
      const calendar = Math.round(this.backend.dateOf(0) / MINUTE_MS);
      const route = name === "newRooms" ? routeOptions.url : "";
      return `${label}:${calendar}:${route}:${whose === "guest" ? deviceId : addressOf(ip)}`;
    };
    const counter = this.counters.get(label) ?? this.app.createRateLimit({ max, timeWindow: MINUTE_MS, keyGenerator });
    this.counters.set(label, counter);
    return (await counter(request, { increment })) as Reading;
  }
}
