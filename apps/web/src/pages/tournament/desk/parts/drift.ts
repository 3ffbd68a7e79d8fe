import { type Draft, isIn, type TournamentState } from "@shadowdrop/tournament";

/** How a draft has fallen behind since it was made, in ways that pairing again would mend. */
export interface Drift {
  readonly joined: readonly string[];
  readonly left: readonly string[];
}

/** Whether pairing again could give other pairs. A bracket or a schedule that has begun goes on, whoever leaves it. */
export function followsTheField({ stages }: TournamentState): boolean {
  return (stages.at(-1)?.phase ?? "swiss") === "swiss";
}

export function driftOf(tournament: TournamentState, draft: Draft): Drift {
  if (!followsTheField(tournament)) return { joined: [], left: [] };
  const now = new Set(tournament.entrants.filter(isIn).map(({ id }) => id));
  const then = new Set(draft.field);
  const isCut = tournament.stages.length > 0 && draft.phase === "bracket";
  const left = draft.field.filter((id) => !now.has(id));
  return { joined: isCut ? [] : [...now].filter((id) => !then.has(id)), left };
}
