import type { Entrant, TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { useUrls } from "../site/site";

const indexes = new WeakMap<readonly Entrant[], ReadonlyMap<string, Entrant>>();

/** Without a search of the list, which a page of hundreds of names would make for each. */
export function entrantWithId({ entrants }: TournamentState, id: string | null | undefined): Entrant | undefined {
  const index = indexes.get(entrants) ?? new Map(entrants.map((entrant) => [entrant.id, entrant]));
  indexes.set(entrants, index);
  return index.get(id ?? "");
}

export function nameOf(tournament: TournamentState, id: string | null | undefined): string {
  return entrantWithId(tournament, id)?.name ?? t("Someone");
}

/** The entrants who are known to have a profile. Entering may make none: a first round does. */
export function havingProfiles({ entrants, stages }: TournamentState): ReadonlySet<string | null> {
  const played = stages.flatMap(({ tables }) =>
    tables.flatMap(({ players, result }) => (result?.rounds.length ? players : [])),
  );
  return new Set([...played, ...entrants.flatMap(({ id, rating }) => (rating === null ? [] : id))]);
}

interface EntrantNameProps {
  readonly tournament: TournamentState;
  readonly id: string | null;
  /** Leads to a person's profile, in a new tab so that this one can still call its owner to a table. */
  readonly linked?: boolean;
}

export function EntrantName({ tournament, id, linked }: EntrantNameProps): VNode {
  const urls = useUrls();
  const entrant = entrantWithId(tournament, id);
  return (
    <bdi translate={false}>
      {linked && entrant?.botLevel === null ? (
        <a class="player-link" href={urls.profile(entrant.guest)} target="_blank" rel="noopener">
          {entrant.name}
        </a>
      ) : (
        nameOf(tournament, id)
      )}
    </bdi>
  );
}
