import { memberOf, parseRoomCode, type RoomState, refusal } from "@shadowdrop/protocol";
import { Refused, type Rooms } from "@shadowdrop/relay";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Settings } from "../../settings/settings";
import { ADDRESS_LIMITS } from "./address-limits";
import { HttpError } from "./errors";

export const MINUTE_MS = 60_000;

/** The checks that depend on where a request comes from. */
export class Guards {
  private readonly wrongCodes: ReturnType<FastifyInstance["createRateLimit"]>;

  constructor(
    app: FastifyInstance,
    private readonly settings: Settings,
    private readonly rooms: Rooms,
  ) {
    this.wrongCodes = app.createRateLimit(this.eachMinute("wrongCodes"));
  }

  limit(name: keyof typeof ADDRESS_LIMITS): number {
    return ADDRESS_LIMITS[name] * this.settings.LIMIT_SCALE;
  }

  eachMinute(name: keyof typeof ADDRESS_LIMITS): { readonly max: number; readonly timeWindow: number } {
    return { max: this.limit(name), timeWindow: MINUTE_MS };
  }

  /** True for our own pages, and for programs, which send no Origin. */
  isOwnOrigin({ headers: { origin }, host }: FastifyRequest): boolean {
    if (origin === undefined || origin === this.settings.PUBLIC_URL?.origin) return true;
    return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
  }

  checkOrigin(request: FastifyRequest): void {
    const { origin = "" } = request.headers;
    if (this.isOwnOrigin(request) || this.settings.ALLOWED_ORIGINS.includes(origin)) return;
    throw new HttpError(
      403,
      "foreignOrigin",
      `Pages from ${origin} may not use this server. ALLOWED_ORIGINS admits them.`,
    );
  }

  /**
   * The room with that code. An address that has tried too many wrong codes is told nothing more for a while,
   * right code or wrong, but a room's own members still get in: one guesser must not lock out a whole club.
   */
  async findRoom(request: FastifyRequest, text: string, guest: string | null): Promise<RoomState> {
    const code = parseRoomCode(text);
    const room = code === null ? null : await this.rooms.snapshot(code);
    if (room && memberOf(room, guest)) return room;
    const tries = await this.wrongCodes(request, { increment: room === null });
    if (!tries.isAllowed && tries.isExceeded) {
      throw new Refused(refusal("tooFast", { cause: "wrongRoomCodes" }));
    }
    if (!room) throw new Refused(refusal("unknownRoom"));
    return room;
  }
}
