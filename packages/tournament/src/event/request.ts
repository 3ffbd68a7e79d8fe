import type { CountdownCommand } from "@shadowdrop/clock";
import type { TournamentEvent } from "./entry";
import type { TournamentRefusal } from "./refusal";
import type { Organiser, Outcome, TournamentSettings, TournamentState } from "./state";

type Two = readonly [string, string];

/** What a guest can ask of a tournament. An `entrant` is a guest's id; where it is optional, only an organiser gives it. */
export type TournamentRequest =
  | { readonly type: "join"; readonly name?: string; readonly checkIn?: boolean }
  | { readonly type: "checkIn"; readonly entrant?: string }
  | { readonly type: "withdraw"; readonly entrant?: string }
  | { readonly type: "rejoin"; readonly entrant?: string }
  | { readonly type: "claim"; readonly entrant: string }
  | { readonly type: "answerClaim"; readonly guest: string; readonly granted: boolean }
  | { readonly type: "fillWithBots"; readonly upTo: number; readonly level: number }
  | { readonly type: "seed"; readonly entrant: string; readonly place: number }
  | { readonly type: "appoint"; readonly entrant: string }
  | { readonly type: "dismiss"; readonly guest: string }
  | { readonly type: "restore"; readonly key: string }
  | { readonly type: "configure"; readonly settings: Partial<TournamentSettings> }
  | { readonly type: "pair"; readonly again?: boolean }
  /** `swaps` is how many the asker saw in the draft, so that two who press together do not swap back. */
  | { readonly type: "swap"; readonly players: Two; readonly swaps?: number }
  | { readonly type: "keepApart"; readonly players: Two; readonly apart?: boolean }
  | { readonly type: "start" }
  | { readonly type: "clock"; readonly command: CountdownCommand }
  /** `ms` is all of the table's extra time, and not an addition to it. */
  | { readonly type: "extraTime"; readonly table: number; readonly ms: number }
  | Correction
  | { readonly type: "end" };

/** It names a table by its `room`, or by its number in a `stage`, by default the latest. */
export interface Correction extends Partial<Pick<Outcome, "draws" | "winner">> {
  readonly type: "correct";
  readonly room?: string;
  readonly stage?: number;
  readonly table?: number;
  /** Without a `winner`, the higher wins. */
  readonly score: Outcome["score"];
  /** Go ahead even if that unseats matches of the bracket. */
  readonly unseat?: boolean;
}

/** The events that grant a request (none if it is already so), or why not. */
export type TournamentDecision = readonly TournamentEvent[] | TournamentRefusal;

/** The relay's source of chance. */
export interface TournamentDice {
  roomCode(): string;
  key(): string;
}

/** Who asks, of which tournament and when. `now` is relay time in ms. */
export interface TournamentAsking {
  readonly tournament: TournamentState;
  readonly guest: Organiser;
  readonly now: number;
  readonly dice: TournamentDice;
  /** The guest's, for a `join`. */
  readonly rating?: number | null;
  /** Whether two names could be taken for each other. By default, whether they differ only in case. */
  readonly lookAlike?: (first: string, second: string) => boolean;
  /** The answer to `swissJobOf`, if that was worked out elsewhere. */
  readonly swissPairs?: readonly (readonly [string, string | null])[];
}

export type Deciders<Type extends TournamentRequest["type"]> = {
  readonly [Each in Type]: (
    asking: TournamentAsking,
    request: Extract<TournamentRequest, { type: Each }>,
  ) => TournamentDecision;
};
