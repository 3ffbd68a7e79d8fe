import type { TournamentEntry } from "../entry";
import { entrantOf, entryOf } from "../queries";
import { refuse } from "../refusal";
import type { Deciders } from "../request";
import { TOURNAMENT_LIMITS, type TournamentState } from "../state";
import { withEntrant } from "./entrants";

export function reduceClaims(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  const allBut = (field: "guest" | "entrant", id: string): TournamentState["claims"] =>
    tournament.claims.filter((claim) => claim[field] !== id);
  switch (entry.type) {
    case "claimed": {
      const { guest, entrant } = entry;
      return {
        ...tournament,
        claims: [...allBut("guest", guest), { guest, entrant }].slice(-TOURNAMENT_LIMITS.claims),
      };
    }
    case "claimRefused":
      return { ...tournament, claims: allBut("guest", entry.guest) };
    case "joined":
      return { ...tournament, claims: allBut("guest", entry.entrant.id) };
    case "forgotten":
      return { ...tournament, claims: allBut("entrant", entry.entrant) };
    case "handedOver":
      return {
        ...withEntrant(tournament, entry.entrant, { guest: entry.guest }),
        claims: allBut("entrant", entry.entrant),
      };
    default:
      return tournament;
  }
}

export const claimDeciders: Deciders<"claim" | "answerClaim"> = {
  claim: ({ tournament, guest }, request) => {
    const entrant = entrantOf(tournament, request.entrant);
    if (!entrant) return refuse("noSuchEntrant");
    if (entrant.guest === guest.id) return [];
    if (entrant.botLevel !== null) return refuse("notForBots");
    // One guest's id must never name two entrants.
    if ((entrantOf(tournament, guest.id) ?? entrant) !== entrant) return refuse("alreadyEntered");
    const isAsked = tournament.claims.some((claim) => claim.guest === guest.id && claim.entrant === entrant.id);
    return isAsked ? [] : [{ type: "claimed", guest: guest.id, entrant: entrant.id }];
  },

  answerClaim: ({ tournament }, { guest, granted }) => {
    const claim = tournament.claims.find((each) => each.guest === guest);
    if (claim) return [granted ? { type: "handedOver", ...claim } : { type: "claimRefused", guest }];
    return granted && !entryOf(tournament, guest) ? refuse("noSuchClaim") : [];
  },
};
