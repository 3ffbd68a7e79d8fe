import type { LiveTournament } from "../../../../game/tournament/use-tournament";

export interface DeskProps {
  readonly live: LiveTournament;
}
