import {
  createTournament,
  decideTournament,
  dueForTournament,
  hearResult,
  isOpen,
  publicEntry,
  publicTournament,
  reduceTournament,
  signatureOf,
} from "../..";

export const namesUpTo = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

/** A tournament driven by the reducers alone. A guest's id is their name, and Org is the organiser. */
export class Evening {
  now = 1_000_000;
  #made = 0;
  dice = { roomCode: () => `ROOM${++this.#made}`, key: () => `key${++this.#made}` };

  constructor(settings, names = []) {
    const all = { name: "Cup", format: "swiss", seeding: "hand", ...settings };
    const organiser = { id: "Org", name: "Org" };
    this.tournament = createTournament({
      code: "ABC234",
      createdAt: this.now,
      settings: all,
      organiser,
      key: "key",
      seed: 1,
    });
    /** What an entrant's page makes of the log. */
    this.seen = publicTournament(this.tournament);
    for (const name of names) this.ask(name, "join");
  }

  log(events, by) {
    const append = (entry) => {
      this.tournament = reduceTournament(this.tournament, entry);
      this.seen = reduceTournament(this.seen, publicEntry(entry));
    };
    for (const event of events) append({ ...event, at: this.now, by });
    const due = () => dueForTournament(this.tournament, this.now, this.dice);
    for (let event = due(); event; event = due()) append({ ...event, at: this.now });
    return this;
  }

  /** Returns the refusal's code, or null. */
  ask(name, type, fields = {}, asking = {}) {
    const { tournament, now, dice } = this;
    this.decision = decideTournament(
      { tournament, guest: { id: name, name }, now, dice, ...asking },
      { type, ...fields },
    );
    if ("code" in this.decision) return this.decision.code;
    this.log(this.decision, signatureOf(tournament, name));
    return null;
  }

  /** As Org. */
  order(type, fields) {
    return this.ask("Org", type, fields);
  }

  begin() {
    const refused = this.order("pair") ?? this.order("start");
    if (refused) throw new Error(refused);
    return this;
  }

  get tables() {
    return this.tournament.stages.at(-1).tables;
  }

  get pairs() {
    return this.tables.map(({ players }) => players.filter(Boolean).join(" "));
  }

  hear(table, winner, absent = [false, false]) {
    const score = [winner === 0 ? 2 : 0, winner === 1 ? 2 : 0];
    const place = { stage: this.tournament.stages.length, table };
    return this.log(hearResult(this.tournament, place, { score, draws: 0, winner, absent, rounds: [] }));
  }

  /** Finishes the open tables. By default the lower number wins. */
  finish(winnerOf = (players) => Number(Number(players[0].slice(1)) > Number(players[1].slice(1)))) {
    for (const [index, table] of this.tables.entries())
      if (isOpen(table)) this.hear(index + 1, winnerOf(table.players));
    return this;
  }

  playOut(winnerOf) {
    while (this.tournament.finishedAt === null) this.begin().finish(winnerOf);
    return this;
  }
}
