import * as must from "@shadowdrop/checks";
import { checkRequest } from "./arguments";
import type { TournamentEvent } from "./entry";
import { nextStageAt } from "./plan";
import { entrantOf, isOrganiser } from "./queries";
import { refuse } from "./refusal";
import type { Deciders, TournamentAsking, TournamentDecision, TournamentDice, TournamentRequest } from "./request";
import type { TournamentState } from "./state";
import { claimDeciders } from "./subjects/claims";
import { entrantDeciders } from "./subjects/entrants";
import { organiserDeciders } from "./subjects/organisers";
import { resultDeciders } from "./subjects/results";
import { settingsDeciders } from "./subjects/settings";
import { clockDeciders } from "./subjects/stage-clock";
import { dueForFinish, stageDeciders, startOf } from "./subjects/stages";

const FOR_ANYONE: readonly TournamentRequest["type"][] = ["join", "checkIn", "withdraw", "rejoin", "claim", "restore"];

/** What the tournament makes of a guest's request. */
export function decideTournament(asking: TournamentAsking, request: TournamentRequest): TournamentDecision {
  const deciders: Deciders<TournamentRequest["type"]> = {
    ...entrantDeciders,
    ...claimDeciders,
    ...organiserDeciders,
    ...settingsDeciders,
    ...stageDeciders,
    ...clockDeciders,
    ...resultDeciders,
  };
  must.beFinite("asking.now", asking.now);
  must.beOneOf("request.type", request.type, Object.keys(deciders));
  checkRequest(request);
  if (!FOR_ANYONE.includes(request.type) && !isOrganiser(asking.tournament, asking.guest.id))
    return refuse("notOrganiser");
  return (deciders[request.type] as (asking: TournamentAsking, request: TournamentRequest) => TournamentDecision)(
    asking,
    request,
  );
}

/** The name to log a guest's events under: an organiser's, as the entrants know it if they play too. */
export function signatureOf(tournament: TournamentState, guest: string): string | undefined {
  const organiser = tournament.organisers.find(({ id }) => id === guest);
  return organiser && (entrantOf(tournament, guest) ?? organiser).name;
}

/** The next event that follows from the tournament and the time alone. A stage that is due is paired by the caller first. */
export function dueForTournament(
  tournament: TournamentState,
  now: number,
  dice: TournamentDice,
): TournamentEvent | null {
  must.beNumber("now", now);
  const { draft } = tournament;
  const isDue = draft && now >= (nextStageAt(tournament) ?? Number.POSITIVE_INFINITY);
  return dueForFinish(tournament) ?? (isDue ? startOf(tournament, draft, dice) : null);
}
