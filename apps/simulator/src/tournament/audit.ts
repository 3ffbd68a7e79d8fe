import { isDeepStrictEqual } from "node:util";
import { endsAt } from "@shadowdrop/clock";
import { SEATS } from "@shadowdrop/engine";
import {
  clockOf,
  isOpen,
  isOrganiser,
  type Outcome,
  publicTournament,
  stageInPlay,
  standingsOf,
} from "@shadowdrop/tournament";
import type { History } from "../invariants/history";
import type { TournamentWitness } from "../invariants/tournament-witness";
import type { World } from "../world/world";
import type { Entrant, Organiser } from "./people";

/** For an order to reach a table, even if the first try fails. */
const ORDER_WITHIN_MS = 3000;

/** While all is well, every open table's clock ends at the very millisecond that its stage and its extra time say. */
export function auditClocks(world: World, witness: TournamentWitness): void {
  const stage = stageInPlay(witness.state);
  const since = Math.max(world.calmAt, world.excusedFrom, witness.changedAt);
  if (!stage?.clock?.running || world.now < since + ORDER_WITHIN_MS) return;
  for (const table of stage.tables.filter(isOpen)) {
    const { clock, table: kept } = world.witness.historyOf(table.room as string).room;
    const due = endsAt(clockOf(stage, table)) as number;
    if (kept?.result || due < world.machine.now() + ORDER_WITHIN_MS) continue;
    world.count("clockChecked");
    if (endsAt(clock.countdown) !== due)
      world.violate("One clock", `${table.room} ends at ${endsAt(clock.countdown)}, not ${due}`);
  }
}

function resultFault(world: World, history: History, { rounds, score, absent, winner }: Outcome): string | null {
  const winners = rounds.map((id) => world.disk.rounds.get(id)?.record.result.winner);
  if (winners.includes(undefined) || winners.length !== history.events("roundEnded").length)
    return "has other rounds than were played";
  for (const seat of SEATS) {
    const won = winners.filter((each) => each === seat).length;
    // Whoever is left at a table is given a full score.
    if (score[seat] !== won && !(winner === seat && score[seat] > won) && winner !== "neither")
      return "has another score than its rounds";
    const member = history.room.seats[seat]?.member;
    if (absent[seat] && history.events("arrived").some(({ guest, room }) => guest.id === member && !room.table?.result))
      return "says that someone who came did not";
  }
  return null;
}

/** What must hold once a tournament has finished and every fault has been over for a while. */
export function auditTournament(
  world: World,
  witness: TournamentWitness,
  people: readonly (Entrant | Organiser)[],
): void {
  const { state } = witness;
  const tables = state.stages.flatMap((stage) => stage.tables);
  const opened = [...world.disk.rooms.keys()].filter((key) => key.length === state.code.length);
  if (!isDeepStrictEqual(opened.sort(), tables.flatMap(({ room }) => room ?? []).sort()))
    world.violate("Nothing lost or doubled", "the rooms are not those of the tables");
  for (const { room, result, isClosing, isVoid } of tables) {
    if (isClosing) world.violate("Nothing stuck", `${room} was never told to stop`);
    if (isVoid) world.count("unseatedTable");
    if (result?.source !== "table") continue;
    world.count(result.absent.includes(true) ? "noShow" : "playedTable");
    const fault = resultFault(world, world.witness.historyOf(room as string), result);
    if (fault) world.violate("True results", `${room} ${fault}`);
  }
  const places = standingsOf(state).map(({ player, rank }) => ({ player, rank }));
  if (
    !isDeepStrictEqual(
      [...world.disk.tournaments.values()].map((record) => record.places),
      [places],
    )
  )
    world.violate("True standings", "profiles have other places");
  for (const { session, device } of people) {
    const truth = isOrganiser(state, device.guest.id) ? state : publicTournament(state);
    if (JSON.stringify(session.view.tournament) !== JSON.stringify(truth))
      world.violate(
        "One tournament",
        `${device.guest.name} at ${session.view.tournament?.position} differs from the relay at ${state.position}`,
      );
  }
}
