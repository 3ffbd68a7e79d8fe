import type { TablePlace } from "./place";
import { TOURNAMENT_LIMITS as LIMITS } from "./state";

const SENTENCES = {
  notOrganiser: "Only an organiser can do that.",
  wrongKey: "That organiser's link is not this tournament's, or has been replaced.",
  lastOrganiser: "A tournament needs an organiser. Name another first.",
  tooManyOrganisers: `A tournament has at most ${LIMITS.organisers} organisers.`,
  notEntered: "You have not entered this tournament.",
  noSuchEntrant: "There is no such entrant.",
  noSuchClaim: "Nobody is asking for that entry any more.",
  alreadyEntered: "You already have an entry here.",
  entryHandedOver: "Your entry has been given to another device. Ask the organiser for it back.",
  notForBots: "That cannot be done with a bot.",
  nameTaken: "Another entrant has that name, or one that looks like it.",
  tournamentFull: `A tournament takes at most ${LIMITS.entrants} entrants.`,
  roundRobinFull: `A round robin takes at most ${LIMITS.roundRobinEntrants} entrants.`,
  tooManyBots: `A tournament takes at most ${LIMITS.bots} bots.`,
  entryClosed: "Entry has closed. Only a Swiss can be joined after its start, and only until its last stage.",
  outForGood:
    "It is too late to come back: a stage has been paired since. In a Swiss, the organiser can still let you in.",
  removed: "The organiser has taken you out of this tournament.",
  hasBegun: "That cannot be changed once the tournament has begun.",
  cutHasBegun: "The Swiss stages and the cut cannot be changed once the cut has begun.",
  stagesPlayed: "More stages than that have already begun.",
  onlyInSwiss: "Only a Swiss has that.",
  finished: "The tournament has finished.",
  tooFewEntrants: "A stage needs at least two entrants who have checked in.",
  stageInPlay: "Some tables of this stage have no result yet.",
  needsChoice: "Neither player came to a table of the bracket. Choose who goes on, by entering its result.",
  notPaired: "Pair the stage first.",
  pairsChanged: "Another organiser has just changed the pairs. Look at them again.",
  cannotSwap: "These pairs follow from the bracket or the schedule, so nobody can be swapped.",
  tooManyChanges: "That has been done as often as one tournament allows.",
  noClock: "No stage with a time is in play.",
  clockTooLong: "With its extra time, a table's clock would read more than 61 minutes.",
  noSuchTable: "There is no such table, or it has nothing to play.",
  needsWinner: "A match of the bracket needs a winner.",
  wouldUnseat: "That changes who should have played matches of the bracket that have begun. They would be struck out.",
} as const;

/** The kind of a refusal, for a program to act on. A newer relay may send others. */
export type TournamentRefusalCode = keyof typeof SENTENCES;

/** Why something was not done. `message` is the cause in English, fit to show. */
export interface TournamentRefusal {
  readonly code: TournamentRefusalCode;
  readonly message: string;
  /** With `wouldUnseat`, the tables that would go. */
  readonly values?: { readonly tables: readonly TablePlace[] };
}

export function refuse(code: TournamentRefusalCode): TournamentRefusal {
  return { code, message: SENTENCES[code] };
}
