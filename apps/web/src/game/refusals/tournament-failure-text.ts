import type { RequestFailure } from "@shadowdrop/client";
import { TOURNAMENT_LIMITS, type TournamentRefusalCode } from "@shadowdrop/tournament";
import { t } from "../../ui/words";
import { apiErrorText } from "./api-error-text";

/** Why a tournament did not or would not grant a request, in the reader's language. */
export function failureText(failure: RequestFailure): string {
  const texts: Record<TournamentRefusalCode, string> = {
    notOrganiser: t("Only an organiser can do that."),
    wrongKey: t("That organiser's link is not this tournament's, or has been replaced."),
    lastOrganiser: t("A tournament needs an organiser. Name another first."),
    tooManyOrganisers: t("A tournament has at most {most} organisers.", { most: TOURNAMENT_LIMITS.organisers }),
    notEntered: t("You have not entered this tournament."),
    noSuchEntrant: t("There is no such entrant."),
    noSuchClaim: t("Nobody is asking for that entry any more."),
    alreadyEntered: t("You already have an entry here."),
    entryHandedOver: t("Your entry has been given to another device. Ask the organiser for it back."),
    notForBots: t("That cannot be done with a bot."),
    nameTaken: t("Another entrant has that name, or one that looks like it."),
    tournamentFull: t("A tournament takes at most {most} entrants.", { most: TOURNAMENT_LIMITS.entrants }),
    roundRobinFull: t("A round robin takes at most {most} entrants.", { most: TOURNAMENT_LIMITS.roundRobinEntrants }),
    tooManyBots: t("A tournament takes at most {most} bots.", { most: TOURNAMENT_LIMITS.bots }),
    entryClosed: t("Entry has closed. Only a Swiss can be joined after its start, and only until its last stage."),
    outForGood: t(
      "It is too late to come back: a stage has been paired since. In a Swiss, the organiser can still let you in.",
    ),
    removed: t("The organiser has taken you out of this tournament."),
    hasBegun: t("That cannot be changed once the tournament has begun."),
    cutHasBegun: t("The Swiss stages and the cut cannot be changed once the cut has begun."),
    stagesPlayed: t("More stages than that have already begun."),
    onlyInSwiss: t("Only a Swiss has that."),
    finished: t("The tournament has finished."),
    tooFewEntrants: t("A stage needs at least two entrants who have checked in."),
    stageInPlay: t("Some tables of this stage have no result yet."),
    needsChoice: t("Neither player came to a table of the bracket. Choose who goes on, by entering its result."),
    notPaired: t("Pair the stage first."),
    pairsChanged: t("Another organiser has just changed the pairs. Look at them again."),
    cannotSwap: t("These pairs follow from the bracket or the schedule, so nobody can be swapped."),
    tooManyChanges: t("That has been done as often as one tournament allows."),
    noClock: t("No stage with a time is in play."),
    clockTooLong: t("With its extra time, a table's clock would read more than 61 minutes."),
    noSuchTable: t("There is no such table, or it has nothing to play."),
    needsWinner: t("A match of the bracket needs a winner."),
    wouldUnseat: t(
      "That changes who should have played matches of the bracket that have begun. They would be struck out.",
    ),
  };
  return Object.hasOwn(texts, failure.code) ? texts[failure.code as TournamentRefusalCode] : apiErrorText(failure);
}
