import { setTimeout as sleep } from "node:timers/promises";
import { type Guest, memberOf, parseName, type RoomState } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf, type Settings } from "../../settings/settings";
import type { Archive } from "../../storage/archive/archive";
import { nameOf } from "../../storage/archive/names";
import type { Devices } from "../../storage/devices/devices";
import { checkedHashOf, hashOf, newToken, SignedOut, TOKEN } from "./tokens";

const COOKIE = "shadowdrop_guest";
const COOKIE_SECONDS = 400 * 86_400;
/** Well inside the time for which a player in a round waits for a welcome. */
const ARCHIVE_WITHIN_MS = 1000;

function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer (.*)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** Null if the archive fails or is slow. */
function promptly<Value>(answer: Promise<Value>): Promise<Value | null> {
  const answered = answer.catch((error) => (error instanceof SignedOut ? Promise.reject(error) : null));
  return Promise.race([answered, sleep(ARCHIVE_WITHIN_MS, null, { ref: false })]);
}

function signedIn(player: string | null): string {
  if (player === null) throw new SignedOut();
  return player;
}

/**
 * Who holds a token. A guest's id is a hash of their first token, so no token is stored, and a visit writes nothing:
 * only choosing a name or linking a device does.
 */
export class Guests {
  constructor(
    private readonly archive: Archive,
    private readonly devices: Devices,
    private readonly settings: Settings,
  ) {}

  /** With the name that they chose, or else the one that they are given. */
  async withId(id: string): Promise<Guest> {
    return { id, name: nameOf(id, await this.archive.guestName(id)) };
  }

  /** Gives them `name`, unless that is left out or blank. */
  async withToken(token: string | undefined, name?: string): Promise<Guest> {
    const id = signedIn(await this.devices.playerOf(checkedHashOf(token)));
    if (!name?.trim()) return this.withId(id);
    const parsed = parseName(name);
    if (typeof parsed !== "string") throw new Refused(parsed);
    await this.archive.storeGuest({ id, name: parsed });
    return { id, name: parsed };
  }

  /** Gives a checked name to a guest who has chosen none. If the archive is away, they go without. */
  async nameIfUnnamed(guest: Guest): Promise<void> {
    const store = async (): Promise<unknown> =>
      (await this.archive.guestName(guest.id)) ?? this.archive.storeGuest(guest);
    await promptly(store());
  }

  /** A guest and the room that they ask for. Its members get back in while the archive is away, and so do not forfeit. */
  async entering(
    token: string | undefined,
    findRoom: (guest: string) => Promise<RoomState>,
  ): Promise<{ readonly guest: Guest; readonly room: RoomState }> {
    const device = checkedHashOf(token);
    const stored = this.withToken(token);
    const guest = await promptly(stored);
    if (guest) return { guest, room: await findRoom(guest.id) };
    const id = signedIn(await this.devices.recallPlayerOf(device));
    const room = await findRoom(id);
    const member = memberOf(room, id);
    return { room, guest: member ? { id, name: member.name } : await stored };
  }

  /** For a tournament, which knows its people's names itself, and goes on while the archive is away. */
  async despiteOutage(token: string | undefined): Promise<Guest> {
    const guest = await promptly(this.withToken(token));
    if (guest) return guest;
    const id = signedIn(await this.devices.recallPlayerOf(checkedHashOf(token)));
    return { id, name: nameOf(id, null) };
  }

  /** The bearer token, or else the cookie's if that is well formed. */
  tokenOf(request: FastifyRequest): string | undefined {
    const cookie = request.cookies[COOKIE];
    return bearerOf(request) ?? (cookie && TOKEN.test(cookie) ? cookie : undefined);
  }

  /** Costs no query, and says nothing of which player the device is or whether it is signed out. */
  deviceOf(request: FastifyRequest): string | null {
    const token = this.tokenOf(request);
    return token === undefined ? null : hashOf(token);
  }

  /** The asker's id, for a route that anyone may read. Null with no token, or with a cookie that is signed out. */
  async idOf(request: FastifyRequest): Promise<string | null> {
    const device = this.deviceOf(request);
    if (device === null) return null;
    const stored = await promptly(this.devices.playerOf(device).then((player) => ({ player })));
    const player = stored ? stored.player : await this.devices.recallPlayerOf(device);
    return bearerOf(request) === undefined ? player : signedIn(player);
  }

  recognise(request: FastifyRequest, reply: FastifyReply, name?: string): Promise<Guest> {
    return this.withAskersToken(request, reply, (token) => this.withToken(token, name));
  }

  recogniseDevice(
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<{ readonly guest: Guest; readonly device: string }> {
    return this.withAskersToken(request, reply, async (token) => ({
      guest: await this.withToken(token),
      device: hashOf(token),
    }));
  }

  /** A browser gets its cookie, new or renewed. If `work` finds that one signed out, the browser is a new guest. */
  async withAskersToken<Value>(
    request: FastifyRequest,
    reply: FastifyReply,
    work: (token: string) => Promise<Value>,
  ): Promise<Value> {
    const workWith = (token: string): Promise<Value> => {
      this.handOver(request, reply, token);
      return work(token);
    };
    try {
      return await workWith(this.tokenOf(request) ?? newToken());
    } catch (error) {
      if (!(error instanceof SignedOut) || bearerOf(request) !== undefined) throw error;
      return workWith(newToken());
    }
  }

  /** Sets a browser's cookie. False for one who bears a token, and must be told the new one. */
  handOver(request: FastifyRequest, reply: FastifyReply, token: string): boolean {
    if (bearerOf(request) !== undefined) return false;
    reply.setCookie(COOKIE, token, {
      path: basePathOf(this.settings) || "/",
      httpOnly: true,
      sameSite: "lax",
      secure: request.protocol === "https",
      maxAge: COOKIE_SECONDS,
    });
    return true;
  }
}
