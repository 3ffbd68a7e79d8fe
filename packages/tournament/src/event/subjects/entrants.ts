import type { TournamentEntry, TournamentEvent } from "../entry";
import { takesEntries } from "../plan";
import { entrantOf, entryOf, isIn, isOrganiser } from "../queries";
import { refuse, type TournamentRefusal } from "../refusal";
import type { Deciders, TournamentAsking, TournamentDecision } from "../request";
import { type Entrant, TOURNAMENT_LIMITS, type TournamentState } from "../state";

export function withEntrant(tournament: TournamentState, id: string, change: Partial<Entrant>): TournamentState {
  return {
    ...tournament,
    entrants: tournament.entrants.map((each) => (each.id === id ? { ...each, ...change } : each)),
  };
}

export function reduceEntrants(tournament: TournamentState, entry: TournamentEntry): TournamentState {
  const { entrants } = tournament;
  switch (entry.type) {
    case "joined":
      return { ...tournament, entrants: [...entrants, entry.entrant] };
    case "renamed":
      return withEntrant(tournament, entry.entrant, { name: entry.name });
    case "checkedIn":
      return withEntrant(tournament, entry.entrant, { isCheckedIn: true });
    case "droppedOut":
      return withEntrant(tournament, entry.entrant, { out: { cause: entry.cause, isFinal: false } });
    case "rejoined":
      return withEntrant(tournament, entry.entrant, { out: null });
    case "forgotten":
      return { ...tournament, entrants: entrants.filter(({ id }) => id !== entry.entrant) };
    case "seeded": {
      const others = entrants.filter(({ id }) => id !== entry.entrant);
      others.splice(entry.place - 1, 0, entrantOf(tournament, entry.entrant) as Entrant);
      return { ...tournament, entrants: others };
    }
    case "paired":
    case "stageStarted":
      return {
        ...tournament,
        entrants: entrants.map((each) => ({ ...each, out: each.out && { ...each.out, isFinal: true } })),
      };
    default:
      return tournament;
  }
}

/** Those who left before they were ever paired. They keep neither a place nor a name from anyone else. */
function leftUnpaired({ entrants, stages, draft, field }: TournamentState): Entrant[] {
  const pairings = [...stages.flatMap(({ tables }) => tables), ...(draft?.pairings ?? [])];
  const paired = new Set([...field, ...(draft?.field ?? []), ...pairings.flatMap(({ players }) => players)]);
  return entrants.filter(({ id, out }) => out && !paired.has(id));
}

function forget({ id }: Entrant): TournamentEvent {
  return { type: "forgotten", entrant: id };
}

/** Why so many entrants would be too many for that format, if they would. */
export function crowding(format: TournamentState["settings"]["format"], count: number): TournamentRefusal | null {
  if (format === "roundRobin" && count > TOURNAMENT_LIMITS.roundRobinEntrants) return refuse("roundRobinFull");
  return count > TOURNAMENT_LIMITS.entrants ? refuse("tournamentFull") : null;
}

function sameButForCase(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** What frees a name for the entrant `id`, or why it is not free. */
function freeing(
  { tournament, lookAlike = sameButForCase }: TournamentAsking,
  id: string,
  name: string,
): TournamentDecision {
  const rivals = tournament.entrants.filter((other) => other.id !== id && lookAlike(other.name, name));
  const gone = rivals.length > 0 ? leftUnpaired(tournament) : [];
  return rivals.every((rival) => gone.includes(rival)) ? rivals.map(forget) : refuse("nameTaken");
}

function enter(asking: TournamentAsking, name: string, checkIn: boolean): TournamentDecision {
  const { tournament, guest, rating = null } = asking;
  if (!takesEntries(tournament)) return refuse("entryClosed");
  if (entrantOf(tournament, guest.id)) return refuse("entryHandedOver");
  const freed = freeing(asking, guest.id, name);
  if ("code" in freed) return freed;
  const full = crowding(tournament.settings.format, tournament.entrants.length - freed.length + 1);
  const space = full ? leftUnpaired(tournament).slice(0, 1).map(forget) : [];
  if (full && space.length === 0) return full;
  const isCheckedIn = checkIn || tournament.stages.length > 0;
  const entrant = { id: guest.id, guest: guest.id, name, botLevel: null, rating, isCheckedIn, out: null };
  return [...freed, ...space, { type: "joined", entrant }];
}

function comeBack({ tournament, guest }: TournamentAsking, { id, out }: Entrant): TournamentDecision {
  if (!out) return [];
  if (tournament.finishedAt !== null) return refuse("finished");
  const byOrganiser = isOrganiser(tournament, guest.id);
  if (out.cause === "removed" && !byOrganiser) return refuse("removed");
  if (out.isFinal && !(byOrganiser && takesEntries(tournament))) return refuse("outForGood");
  return [{ type: "rejoined", entrant: id }];
}

function checkIn(tournament: TournamentState, { id, isCheckedIn }: Entrant): TournamentDecision {
  if (isCheckedIn) return [];
  return takesEntries(tournament) ? [{ type: "checkedIn", entrant: id }] : refuse("entryClosed");
}

function rename(asking: TournamentAsking, { id, name: before }: Entrant, name: string | undefined): TournamentDecision {
  if (name === undefined || name === before) return [];
  if (asking.tournament.stages.length > 0) return refuse("hasBegun");
  return allOf(freeing(asking, id, name), [{ type: "renamed", entrant: id, name }]);
}

function allOf(...decisions: TournamentDecision[]): TournamentDecision {
  return decisions.find((each) => "code" in each) ?? (decisions.flat() as TournamentEvent[]);
}

/** A decision about the asker's own entry, or by an organiser about anyone's. */
function about(
  { tournament, guest }: TournamentAsking,
  id: string | undefined,
  decide: (entrant: Entrant) => TournamentDecision,
): TournamentDecision {
  const entrant = id === undefined ? entryOf(tournament, guest.id) : entrantOf(tournament, id);
  if (!entrant) return refuse(id === undefined ? "notEntered" : "noSuchEntrant");
  return entrant.guest === guest.id || isOrganiser(tournament, guest.id) ? decide(entrant) : refuse("notOrganiser");
}

function botsFor(asking: TournamentAsking, count: number, level: number): Entrant[] {
  const bots: Entrant[] = [];
  for (let number = 1; bots.length < count; number++) {
    const [id, name] = [`bot-${level}-${number}`, `Bot ${number}, level ${level}`];
    if (asking.tournament.entrants.some((other) => other.id === id || sameButForCase(other.name, name))) continue;
    bots.push({ id, guest: id, name, botLevel: level, rating: null, isCheckedIn: true, out: null });
  }
  return bots;
}

export const entrantDeciders: Deciders<"join" | "checkIn" | "withdraw" | "rejoin" | "fillWithBots" | "seed"> = {
  join: (asking, { name, checkIn: checksIn = true }) => {
    const own = entryOf(asking.tournament, asking.guest.id);
    if (!own) return enter(asking, name ?? asking.guest.name, checksIn);
    return allOf(comeBack(asking, own), rename(asking, own, name), checksIn ? checkIn(asking.tournament, own) : []);
  },

  checkIn: (asking, request) => about(asking, request.entrant, (entrant) => checkIn(asking.tournament, entrant)),

  withdraw: (asking, request) =>
    about(asking, request.entrant, ({ id, guest, out }) => {
      const cause = guest === asking.guest.id ? "withdrew" : "removed";
      if (out && (cause === "withdrew" || out.cause === cause)) return [];
      if (asking.tournament.finishedAt !== null) return refuse("finished");
      return [{ type: "droppedOut", entrant: id, cause }];
    }),

  rejoin: (asking, request) => about(asking, request.entrant, (entrant) => comeBack(asking, entrant)),

  fillWithBots: (asking, { upTo, level }) => {
    const { tournament } = asking;
    const count = upTo - tournament.entrants.filter(isIn).length;
    if (count <= 0) return [];
    if (!takesEntries(tournament)) return refuse("entryClosed");
    const gone = leftUnpaired(tournament).filter(({ botLevel }) => botLevel !== null);
    const bots = tournament.entrants.filter(({ botLevel }) => botLevel !== null);
    if (bots.length - gone.length + count > TOURNAMENT_LIMITS.bots) return refuse("tooManyBots");
    const joined = botsFor(asking, count, level).map((entrant): TournamentEvent => ({ type: "joined", entrant }));
    const full = crowding(tournament.settings.format, tournament.entrants.length - gone.length + count);
    return full ?? [...gone.map(forget), ...joined];
  },

  seed: (asking, { entrant, place }) =>
    about(asking, entrant, ({ id }) => {
      const { entrants, stages, settings } = asking.tournament;
      if (stages.length > 0) return refuse("hasBegun");
      const byHand: TournamentEvent = { type: "configured", settings: { ...settings, seeding: "hand" } };
      const moved: TournamentEvent = { type: "seeded", entrant: id, place };
      return [...(settings.seeding === "hand" ? [] : [byHand]), ...(entrants[place - 1]?.id === id ? [] : [moved])];
    }),
};
