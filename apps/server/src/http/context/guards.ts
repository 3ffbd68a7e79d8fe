import { memberOf, parseRoomCode, parseTournamentCode, type RoomState, refusal } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import type { TournamentState } from "@shadowdrop/tournament";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Backend } from "../../backend/backend";
import type { Allowances } from "../limits/allowances";
import { HttpError } from "./errors";

/** The checks that depend on where a request comes from. */
export class Guards {
  constructor(
    private readonly allowances: Allowances,
    private readonly backend: Pick<Backend, "rooms" | "tournaments">,
  ) {}

  /** Spends the allowance that the route names. */
  async checkAllowance(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { allowance = "requests" } = request.routeOptions.config;
    if (allowance === null) return;
    const { max, remaining, ttlInSeconds, isExceeded } = await this.allowances.spend(allowance, request);
    reply.headers({ "x-ratelimit-limit": max, "x-ratelimit-remaining": remaining, "x-ratelimit-reset": ttlInSeconds });
    if (isExceeded) {
      reply.header("retry-after", ttlInSeconds);
      throw new HttpError(429, "tooFast", `Too many requests from this address. Try again in ${ttlInSeconds} s.`, {
        cause: "manyRequests",
        seconds: ttlInSeconds,
      });
    }
    void this.allowances.meet(request, request.deviceId);
  }

  /**
   * The room with that code. An address that has tried too many wrong codes is told nothing more for a while,
   * right code or wrong, but a room's own members still get in: one guesser must not lock out a whole club.
   */
  async findRoom(request: FastifyRequest, text: string, guest: string | null): Promise<RoomState> {
    const code = parseRoomCode(text);
    const room = code === null ? null : await this.backend.rooms.snapshot(code);
    if (!room || !memberOf(room, guest)) await this.countGuess(request, room === null);
    if (!room) throw new Refused(refusal("unknownRoom"));
    return room;
  }

  /** Likewise, and its organisers and entrants still get in. Resolves to the code as it should be spelt. */
  async findTournament(request: FastifyRequest, text: string, guest: string | null): Promise<string> {
    const code = parseTournamentCode(text);
    const takesPart =
      code === null ? null : await this.backend.tournaments.at(code, ({ ask }) => ask.takesPart({ code, guest }));
    if (!takesPart) await this.countGuess(request, takesPart === null);
    if (code === null || takesPart === null) throw new Refused(refusal("unknownTournament"));
    return code;
  }

  /** As much of it as the guest may see. */
  async viewTournament(request: FastifyRequest, text: string, guest: string | null): Promise<TournamentState> {
    const code = await this.findTournament(request, text, guest);
    return this.backend.tournaments.at(code, ({ ask }) => ask.view({ code, guest }));
  }

  /** The page that a typed code or link leads to, under the base path. A tournament's code is not a wrong guess at a room's. */
  async findPage(request: FastifyRequest, text: string, guest: string): Promise<string> {
    const { rooms, tournaments } = this.backend;
    const code = parseTournamentCode(text);
    const isTournament =
      code !== null &&
      (parseRoomCode(text) === null ||
        (!(await rooms.snapshot(code)) &&
          (await tournaments.at(code, ({ ask }) => ask.takesPart({ code, guest }))) !== null));
    return isTournament
      ? `/t/${await this.findTournament(request, text, guest)}`
      : `/r/${(await this.findRoom(request, text, guest)).code}`;
  }

  private async countGuess(request: FastifyRequest, isWrong: boolean): Promise<void> {
    const tries = await this.allowances.spend("wrongCodes", request, isWrong);
    if (tries.isExceeded) throw new Refused(refusal("tooFast", { cause: "wrongRoomCodes" }));
  }
}
