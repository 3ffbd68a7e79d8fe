// Whether a value has a meaning at all. How large it may be is for a server to say.
import * as must from "@shadowdrop/checks";
import type { Correction, TournamentRequest } from "./request";
import { checkSettings } from "./state";

export function checkScore(
  name: string,
  { score, draws = 0, winner = null }: Pick<Correction, "score" | "draws" | "winner">,
): void {
  must.beList(`${name}.score`, score);
  for (const seat of [0, 1]) must.beWhole(`${name}.score[${seat}]`, score[seat] as number, 0);
  must.beWhole(`${name}.draws`, draws, 0);
  must.beOneOf(`${name}.winner`, winner, [0, 1, null, "neither"]);
}

/** Names of entrants and tables need no check here: a request for one that does not exist is refused. */
export function checkRequest(request: TournamentRequest): void {
  if (request.type === "correct") checkScore("request", request);
  if (request.type === "extraTime") must.beWhole("request.ms", request.ms, 0);
  if (request.type === "seed") must.beWhole("request.place", request.place, 1);
  if (request.type === "configure") checkSettings("request.settings", request.settings);
  if (request.type === "fillWithBots") {
    must.beWhole("request.upTo", request.upTo, 0);
    must.beWhole("request.level", request.level, 1, 5);
  }
  if (request.type === "clock") {
    const { command } = request;
    must.beOneOf("request.command.type", command.type, ["set", "start", "pause"]);
    if (command.type === "set") must.beWhole("request.command.ms", command.ms, 0);
  }
}
