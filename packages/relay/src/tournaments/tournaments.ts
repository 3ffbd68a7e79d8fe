import type { Guest } from "@shadowdrop/protocol";
import { refusal } from "@shadowdrop/protocol";
import {
  createTournament,
  entryOf,
  isOrganiser,
  type NewTournament,
  publicTournament,
  type TournamentState,
} from "@shadowdrop/tournament";
import { type Questions, Runner, type RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { Refused } from "../refused";
import { TOURNAMENT } from "./kind";
import type { TournamentServices } from "./services";
import { diceOf, Tournament, type TournamentAnswer, type TournamentQuestion } from "./tournament";

interface Asker {
  readonly code: string;
  readonly guest: string | null;
}

export type TournamentQuestions = Questions<TournamentState> & {
  /** Null if there is no such tournament, and otherwise whether the guest takes part in it. */
  takesPart(question: Asker): Promise<boolean | null>;
  /** As much of it as the guest may see. */
  view(question: Asker): Promise<TournamentState>;
  request(question: TournamentQuestion & { readonly code: string }): Promise<TournamentAnswer>;
};

/** The tournaments that this process runs. */
export class Tournaments extends Runner<TournamentState, Tournament> {
  readonly ask: TournamentQuestions = {
    snapshot: ({ code }) => this.snapshot(code),
    takesPart: async ({ code, guest }) => {
      const tournament = await this.snapshot(code);
      return tournament && (isOrganiser(tournament, guest) || entryOf(tournament, guest) !== null);
    },
    view: async ({ code, guest }) => {
      const tournament = await (await this.existing(code)).look();
      return isOrganiser(tournament, guest) ? tournament : publicTournament(tournament);
    },
    request: async ({ code, ...question }) => (await this.existing(code)).request(question),
  };

  constructor(protected override readonly services: TournamentServices) {
    super(TOURNAMENT, services);
  }

  /** Resolves to the code. */
  async create({ id, name }: Guest, settings: NewTournament["settings"]): Promise<string> {
    const { now, random } = this.services;
    const dice = diceOf(this.services);
    for (;;) {
      const code = dice.roomCode();
      const made = { code, createdAt: now(), settings, organiser: { id, name }, key: dice.key(), seed: random() };
      if (await this.store(createTournament(made))) return code;
    }
  }

  protected start(stored: StoredLog<TournamentState>, listener: RunningListener): Tournament {
    return new Tournament(stored, this.services, listener);
  }

  private async existing(code: string): Promise<Tournament> {
    const tournament = await this.open(code);
    if (!tournament) throw new Refused(refusal("unknownTournament"));
    return tournament;
  }
}
