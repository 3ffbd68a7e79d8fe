import type { Countdown, RelayTime } from "@shadowdrop/clock";
import type { Pair, Rules, Seat } from "@shadowdrop/engine";

/** `botLevel` is null for a person. */
export interface TablePlayer {
  readonly id: string;
  readonly name: string;
  readonly botLevel: number | null;
}

/** All that a tournament wants of one table, as it now stands. Giving it twice is giving it once. */
export interface TableOrder {
  /** No other table of any tournament has it. */
  readonly id: string;
  readonly room: string;
  readonly tournament: { readonly code: string; readonly name: string };
  /** Both count from 1. */
  readonly stage: number;
  readonly number: number;
  /** The position of the tournament's log when it was given. An order that arrives after a later one is ignored. */
  readonly revision: number;
  /** One of them changes when an entry is handed to another device. */
  readonly players: Pair<TablePlayer>;
  /** The ids of the tournament's organisers. */
  readonly organisers?: readonly string[];
  readonly rules: Rules;
  readonly firstTo: number;
  readonly rated: boolean;
  /** Whether a match that is level at zero is drawn. Otherwise it plays on. */
  readonly mayDraw: boolean;
  /** How long its players have to come. */
  readonly graceMs: number;
  /** The stage's clock with this table's extra time in it, or null if the stage has no time. */
  readonly clock: Countdown<RelayTime> | null;
  /** The organiser has settled the match, or struck it out. */
  readonly isClosed: boolean;
}

/** How a table's match ended. One that a player did not come to is won with a full score to nil. */
export interface TableResult {
  readonly score: Pair<number>;
  readonly draws: number;
  /** Null for a drawn match. */
  readonly winner: Seat | null | "neither";
  /** Those who never came. */
  readonly absent: Pair<boolean>;
  /** The ids of its rounds, which are those of their replays. */
  readonly rounds: readonly string[];
}

/** How a table is getting on. It is for screens: only storage tells a tournament a result. */
export interface TableReport {
  readonly score: Pair<number>;
  readonly present: Pair<boolean>;
  /** Whether each has been there at all. */
  readonly came: Pair<boolean>;
  readonly late: Pair<boolean>;
  readonly inRound: boolean;
  /** No further round will start. The tournament hears the result a moment later. */
  readonly isOver: boolean;
  /** When those who are missing forfeit, in relay time, or null if nobody stands to. */
  readonly forfeitsAt: number | null;
}

/** What a room knows of being a tournament's table. */
export interface Table {
  /** The latest that changed anything. Its players get their seats between rounds. */
  readonly order: TableOrder;
  /** Whether each seat's player has been here at all. */
  readonly came: Pair<boolean>;
  /** The ids of its finished rounds. */
  readonly rounds: readonly string[];
  /** Null until play or absence decides it, and for good if the organiser does. */
  readonly result: TableResult | null;
}
