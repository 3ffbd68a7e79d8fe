import * as must from "@shadowdrop/checks";
import { parseTournamentCode, refusal } from "@shadowdrop/protocol";
import type { NewTournament, TournamentRequest } from "@shadowdrop/tournament";
import { post, ServerRefusal } from "./http";
import { connectionTo, type OpenOptions, runSession } from "./open-room";
import { type RequestFailure, TournamentSession, type TournamentSessionOptions } from "./tournament-session";

/** The options of a session, less the transport, clock and chance that `openTournament` supplies. */
export type OpenTournamentOptions = Pick<TournamentSessionOptions, "snapshot" | "token" | "watchOnly"> &
  Pick<OpenOptions, "WebSocket">;

/** Resolves to the new tournament's link. The guest whose `token` this is becomes its organiser. */
export async function createTournament(
  server: string,
  settings: NewTournament["settings"],
  token?: string,
): Promise<string> {
  const { code } = await post<{ code: string }>(server, "tournaments", settings, token);
  return `${server.replace(/\/$/, "")}/t/${code}`;
}

/** A session on a real socket and real time, for a link such as `http://host:3000/t/ABC234`. It runs until it is closed. */
export function openTournament(link: string, options: OpenTournamentOptions = {}): TournamentSession {
  must.beText("link", link);
  const server = /^(https?:\/\/\S+)\/t\//i.exec(link.trim())?.[1];
  const code = parseTournamentCode(link);
  if (!server || !code)
    throw new TypeError(`"${link}" is not a tournament's link, which looks like http://host:3000/t/ABC234`);
  const ask = (request: TournamentRequest): Promise<{ position: number } | RequestFailure> =>
    post<{ position: number }>(server, `tournaments/${code}/requests`, request, options.token).catch((error) =>
      error instanceof ServerRefusal
        ? { code: error.code, message: error.message, values: error.values }
        : refusal("connectionLost"),
    );
  const connect = connectionTo(server, `tournaments/${code}`, options.WebSocket);
  return runSession(
    new TournamentSession({ ...options, connect, post: ask, now: () => performance.now(), random: Math.random }),
  );
}
