import type { TournamentEntry } from "./entry";
import type { TournamentState } from "./state";
import { reduceClaims } from "./subjects/claims";
import { reduceEntrants } from "./subjects/entrants";
import { reduceLog } from "./subjects/log";
import { reduceOrganisers } from "./subjects/organisers";
import { reduceResults } from "./subjects/results";
import { reduceSettings } from "./subjects/settings";
import { reduceStageClock } from "./subjects/stage-clock";
import { reduceStages } from "./subjects/stages";

// One that reads what another changes comes before it.
const SUBJECTS = [
  reduceLog,
  reduceStages,
  reduceResults,
  reduceStageClock,
  reduceSettings,
  reduceClaims,
  reduceEntrants,
  reduceOrganisers,
];

/** The tournament reducer: the tournament after the next entry of its log. */
export function reduceTournament(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  return SUBJECTS.reduce((each, reduce) => reduce(each, entry), { ...tournament, position: tournament.position + 1 });
}
