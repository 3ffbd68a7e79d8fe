import { createHash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Guest, memberOf, parseName, type RoomState, refusal } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf, type Settings } from "../../settings/settings";
import type { Archive } from "../../storage/archive/archive";
import { nameOf } from "../../storage/archive/names";

const COOKIE = "shadowdrop_guest";
const COOKIE_SECONDS = 400 * 86_400;
const TOKEN = /^[\w-]{43}$/;
/** Well inside the time for which a player in a round waits for a welcome. */
const NAME_WITHIN_MS = 1000;

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

function hashOf(token: string): Buffer {
  return createHash("sha256").update(token).digest().subarray(0, 15);
}

function checkedHashOf(token: string | undefined): Buffer {
  if (token === undefined || !TOKEN.test(token)) throw new Refused(refusal("badToken"));
  return hashOf(token);
}

/**
 * A guest's id is a hash of their token, so the token is stored nowhere, and a visit writes nothing:
 * only a chosen name does.
 */
export class Guests {
  constructor(
    private readonly archive: Archive,
    private readonly settings: Settings,
  ) {}

  /** Gives them `name`, unless that is left out or blank. */
  async withToken(token: string | undefined, name?: string): Promise<Guest> {
    const id = checkedHashOf(token).toString("base64url");
    if (!name?.trim()) return { id, name: nameOf(id, await this.archive.guestName(id)) };
    const parsed = parseName(name);
    if (typeof parsed !== "string") throw new Refused(parsed);
    await this.archive.storeGuest({ id, name: parsed });
    return { id, name: parsed };
  }

  /** A guest and the room that they ask for. Its members get back in while the archive is away, and so do not forfeit. */
  async entering(
    token: string | undefined,
    findRoom: (guest: string) => Promise<RoomState>,
  ): Promise<{ readonly guest: Guest; readonly room: RoomState }> {
    const id = checkedHashOf(token).toString("base64url");
    const room = await findRoom(id);
    const member = memberOf(room, id);
    const named = this.withToken(token);
    if (!member) return { room, guest: await named };
    const listed = { id, name: member.name };
    return {
      room,
      guest: await Promise.race([named.catch(() => listed), sleep(NAME_WITHIN_MS, listed, { ref: false })]),
    };
  }

  /** The bearer token, or else the cookie's if that is well formed. */
  tokenOf(request: FastifyRequest): string | undefined {
    const bearer = /^Bearer (.*)$/i.exec(request.headers.authorization ?? "")?.[1];
    const cookie = request.cookies[COOKIE];
    return bearer ?? (cookie && TOKEN.test(cookie) ? cookie : undefined);
  }

  idOf(request: FastifyRequest): string | null {
    const token = this.tokenOf(request);
    return token === undefined ? null : hashOf(token).toString("base64url");
  }

  recognise(request: FastifyRequest, reply: FastifyReply, name?: string): Promise<Guest> {
    return this.withToken(this.renewToken(request, reply), name);
  }

  /** The asker's token. A browser gets its cookie, new or renewed. */
  renewToken(request: FastifyRequest, reply: FastifyReply): string {
    const token = this.tokenOf(request) ?? newToken();
    if (!request.headers.authorization?.match(/^Bearer /i)) {
      reply.setCookie(COOKIE, token, {
        path: basePathOf(this.settings) || "/",
        httpOnly: true,
        sameSite: "lax",
        secure: request.protocol === "https",
        maxAge: COOKIE_SECONDS,
      });
    }
    return token;
  }
}
