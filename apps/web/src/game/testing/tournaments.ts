import {
  createTournament,
  decideTournament,
  dueForTournament,
  hearResult,
  isOpen,
  reduceTournament,
  signatureOf,
} from "@shadowdrop/tournament";

/** A tournament run by its reducers alone. Entrants are P1, P2 and so on, by id, name and seed, and Org organises. */
export function tournamentOf(settings, entrants = 0) {
  const all = { name: "Cup", format: "swiss", seeding: "hand", ...settings };
  const organiser = { id: "Org", name: "Org" };
  let rooms = 0;
  const dice = { roomCode: () => `ROOM${++rooms}`, key: () => "key" };
  const append = (event, by) => {
    cup.state = reduceTournament(cup.state, { ...event, at: 0, by });
  };
  const log = (events, by) => {
    for (const event of events) append(event, by);
    const due = dueForTournament(cup.state, 0, dice);
    return due ? log([due]) : cup;
  };
  const cup = {
    state: createTournament({ code: "ABC234", createdAt: 0, settings: all, organiser, key: "key", seed: 1 }),
    ask(name, type, fields = {}) {
      const decision = decideTournament(
        { tournament: cup.state, guest: { id: name, name }, now: 0, dice },
        { type, ...fields },
      );
      if ("code" in decision) throw new Error(decision.code);
      return log(decision, signatureOf(cup.state, name));
    },
    begin: () => cup.ask("Org", "pair").ask("Org", "start"),
    /** The lower number wins each open table, unless it is `missing`. */
    finish(...missing) {
      const stage = cup.state.stages.length;
      for (const [index, table] of cup.state.stages.at(-1).tables.entries()) {
        if (!isOpen(table)) continue;
        const absent = table.players.map((id) => missing.includes(id));
        const [first, second] = table.players.map((id, seat) => (absent[seat] ? 1000 : Number(id.slice(1))));
        const winner = first === second ? "neither" : Number(second < first);
        const score = [0, 1].map((seat) => (winner === seat ? 2 : 0));
        log(hearResult(cup.state, { stage, table: index + 1 }, { score, draws: 0, winner, absent, rounds: [] }));
      }
      return cup;
    },
  };
  for (let number = 1; number <= entrants; number++) cup.ask(`P${number}`, "join");
  return cup;
}

/** Without the marks that isolate names. */
export const plain = (text) => text?.replace(/[\u2068\u2069]/g, "");
