import type { TournamentEntry } from "../entry";
import { entrantOf, isOrganiser } from "../queries";
import { refuse } from "../refusal";
import type { Deciders, TournamentDecision } from "../request";
import { type Organiser, TOURNAMENT_LIMITS, type TournamentState } from "../state";

export function reduceOrganisers(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  const { organisers, secrets } = tournament;
  switch (entry.type) {
    case "appointed":
      return { ...tournament, organisers: [...organisers, entry.organiser] };
    case "dismissed":
      return { ...tournament, organisers: organisers.filter(({ id }) => id !== entry.organiser.id) };
    case "keyChanged":
      return { ...tournament, secrets: secrets && { ...secrets, key: entry.key } };
    default:
      return tournament;
  }
}

function appoint(tournament: TournamentState, organiser: Organiser): TournamentDecision {
  if (isOrganiser(tournament, organiser.id)) return [];
  if (tournament.organisers.length >= TOURNAMENT_LIMITS.organisers) return refuse("tooManyOrganisers");
  return [{ type: "appointed", organiser }];
}

export const organiserDeciders: Deciders<"appoint" | "dismiss" | "restore"> = {
  appoint: ({ tournament }, request) => {
    const entrant = entrantOf(tournament, request.entrant);
    if (!entrant) return refuse("noSuchEntrant");
    if (entrant.botLevel !== null) return refuse("notForBots");
    return appoint(tournament, { id: entrant.guest, name: entrant.name });
  },

  dismiss: ({ tournament: { organisers }, dice }, { guest }) => {
    const organiser = organisers.find(({ id }) => id === guest);
    if (!organiser) return [];
    if (organisers.length === 1) return refuse("lastOrganiser");
    // They have seen the old one.
    return [
      { type: "dismissed", organiser },
      { type: "keyChanged", key: dice.key() },
    ];
  },

  restore: ({ tournament, guest }, { key }) => {
    if (key !== tournament.secrets?.key) return refuse("wrongKey");
    const appointed = appoint(tournament, guest);
    if (!("code" in appointed)) return appointed;
    // The link must work however many devices have been lost, so the earliest makes way.
    return [
      { type: "dismissed", organiser: tournament.organisers[0] as Organiser },
      { type: "appointed", organiser: guest },
    ];
  },
};
