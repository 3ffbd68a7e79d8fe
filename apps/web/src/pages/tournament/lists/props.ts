import type { TournamentStanding } from "@shadowdrop/tournament";
import type { LiveTournament } from "../../../game/tournament/use-tournament";

export interface ListProps {
  readonly live: LiveTournament;
  readonly standings: readonly TournamentStanding[];
  /** The id of the entry that the guest plays. */
  readonly you: string | undefined;
}
