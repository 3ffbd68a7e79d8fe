import * as must from "@shadowdrop/checks";
import type { Countdown, CountdownCommand, RelayTime } from "@shadowdrop/clock";
import {
  DEFAULT_RULES,
  type Pair,
  type Result,
  type Round,
  type Rules,
  rulesOf,
  SEATS,
  type Seat,
  type Start,
  WELL_HEIGHT,
} from "@shadowdrop/engine";
import type { LogCode, LogValues } from "../wording/log-codes";
import type { Table } from "./table";

/** `id` is public, and is not the guest's token. */
export interface Guest {
  readonly id: string;
  readonly name: string;
}

/** A guest who is listed in a room. */
export interface Member extends Guest {
  /** Null while they are connected. */
  readonly absentSince: number | null;
  /** Null for a person. */
  readonly botLevel: number | null;
}

/** One load of one browser tab. `tab` survives a reload and `page` does not. */
export interface Controller {
  readonly tab: string;
  readonly page: string;
}

/** Who has a seat. `member` is their guest id, and `nudgedAt` the relay time of the last nudge, if any. */
export interface Occupant {
  readonly member: string;
  readonly ready: boolean;
  /** They asked to leave during a round, and go when it ends. */
  readonly leaving: boolean;
  /** The one page whose actions count; null until one connects. */
  readonly controller: Controller | null;
  /** The log position at which `controller` last changed. */
  readonly epoch: number;
  readonly nudgedAt: number | null;
  /** They came by quick match, and wait for nobody in particular. */
  readonly quick?: boolean;
}

/** What the host can change. All but `public` wait until no round is in play. */
export interface RoomSettings extends Rules {
  /** Rounds that win a match; null is open-ended. */
  readonly firstTo: number | null;
  /** Grey starting rows for each seat. */
  readonly handicap: Pair<number>;
  /** Whether zero on the table clock ends the match. */
  readonly timed: boolean;
  /** What the clock is set to for each timed match. Read it with `matchLengthOf`. */
  readonly lengthMs?: number;
  readonly public: boolean;
  readonly winnerStays: boolean;
  /** Whether rounds move the players' ratings. */
  readonly rated?: boolean;
}

const DEFAULT_SETTINGS: RoomSettings = {
  ...DEFAULT_RULES,
  firstTo: null,
  handicap: [0, 0],
  timed: false,
  public: false,
  winnerStays: false,
};

/** Whether a seat is behind just now, and for how long in all this round. `LIMITS.latenessMs` forfeits it. */
export interface Lateness {
  readonly late: boolean;
  readonly spentMs: number;
}

/** The engine's round, in `play`, with what the room knows of it. `result` is null until it ends. */
export interface RoomRound {
  /** Also the id of its replay. */
  readonly id: string;
  /** Counts every round that the room has started. A batch names it. */
  readonly number: number;
  readonly players: Pair<Guest>;
  readonly seed: number;
  readonly starts: Pair<Start>;
  /** Round time 0, on the relay's timeline. */
  readonly startsAt: number;
  readonly play: Round;
  readonly lateness: Pair<Lateness>;
  readonly result: Result | null;
  readonly replayStored: boolean;
  readonly rated?: boolean;
}

/** How a match ended. `winner` is null for a draw. */
export interface MatchResult {
  readonly winner: Seat | null;
  /** Enough rounds were won; time was up; a player left; or the host ended it. */
  readonly reason: "goal" | "time" | "left" | "ended";
  /** With `left`, the loser stayed away or unready for too long. With `ended`, neither got ready while a queue waited. */
  readonly cause?: "forfeit" | "idle";
}

/** Rounds in a row between the same two players. `wins` is by seat, and `result` null while it goes on. */
export interface Match {
  /** The id of its first round. */
  readonly id: string;
  readonly players: Pair<Guest>;
  readonly wins: Pair<number>;
  /** Finished rounds, draws included. */
  readonly rounds: number;
  readonly result: MatchResult | null;
  /** Those who got the host's role from one of its players. What they do to the match counts as that player's doing. */
  readonly deputies?: readonly { readonly member: string; readonly seat: Seat }[];
}

/** One guest's totals in this room. A draw counts as neither won nor lost. */
export interface Standing extends Guest {
  readonly matchesWon: number;
  readonly matchesLost: number;
  readonly roundsWon: number;
  readonly roundsLost: number;
}

/** The countdown that a room's players share. It runs on across rounds. */
export interface TableClock {
  /** Null until someone sets or starts it. */
  readonly countdown: Countdown<RelayTime> | null;
  /** The log position at which `countdown` last changed. */
  readonly revision: number;
  /** When it ran out, unless it has been set since. */
  readonly calledAt: number | null;
  /** What someone last set it to outside a match, if not zero. */
  readonly setMs?: number;
  /** Since when people, and not the room, have had it stopped. */
  readonly breakSince?: number;
  /** A change that one player of a timed match wants. Read it with `openProposal`. */
  readonly proposal?: ClockProposal;
}

/** It takes effect if the other player sends the same command. */
export interface ClockProposal {
  readonly seat: Seat;
  readonly command: CountdownCommand;
  readonly at: number;
}

/** The time between two rounds, from which every deadline follows. Nothing that a player can repeat starts it again. */
export interface Wait {
  /** From when each seat's time to get ready runs. It stands still while a match waits for someone who is away. */
  readonly since: Pair<number>;
  /** Likewise, from when someone has been queueing. */
  readonly queuedAt: number;
  /** When each seat last got ready. */
  readonly readyAt: Pair<number>;
  /** How long the match had waited for each seat by `countedAt`. */
  readonly awayMs: Pair<number>;
  readonly countedAt: number;
  /** Added to the queue's wait, for a player who was ready and lost their connection near its end. */
  readonly graceMs?: number;
  /** Who asked for a round before a timed match's zero, or could not, and has not taken that back. */
  readonly readyAtZero?: Pair<boolean>;
}

/** A chat message, or a line from the room itself. Show it with `logLineParts`. */
export interface LogLine {
  /** The log position of the event behind it. */
  readonly id: number;
  readonly at: number;
  readonly kind: "chat" | "people" | "result" | "clock" | "settings";
  /** Who speaks, or the subject of `text`. Kept apart so that a name cannot pass for anything else. */
  readonly name: string | null;
  /** What was said, or the English that follows `name`. */
  readonly text: string;
  /** Missing for chat, and for a line that an older version stored. */
  readonly code?: LogCode;
  /** Those that `LogValues` lists for the code. */
  readonly values?: LogValues[LogCode];
  /** On a round's result, the id of its replay. */
  readonly replay?: string;
}

/** Names a request that was carried out: the guest who made it, the page that they made it on, and its `id` there. */
export interface Receipt {
  readonly member: string;
  readonly page: string;
  readonly id: number;
}

/** Everything about a room that anyone can see: plain JSON, and a function of the room's log. */
export interface RoomState {
  readonly code: string;
  readonly createdAt: number;
  /** How many log entries it reflects. */
  readonly position: number;
  /** Null until someone arrives. At a tournament's table it is empty, which is nobody's id. */
  readonly host: string | null;
  /** Set while `host` only stands in: the host who gets the role back on returning. */
  readonly awayHost?: string;
  /** In order of arrival. */
  readonly members: readonly Member[];
  /** Guests who spoke or were muted, and are no longer listed. Latest last. */
  readonly former?: readonly Guest[];
  /** Spectators beyond those in `members`. */
  readonly crowd: number;
  readonly muted: readonly string[];
  readonly removed: readonly string[];
  readonly settings: RoomSettings;
  readonly seats: Pair<Occupant | null>;
  readonly queue: readonly string[];
  /** When the table last changed between rounds. Deadlines go by it only in a room that has no `wait` yet. */
  readonly waitingSince: number;
  readonly wait?: Wait;
  readonly roundsStarted: number;
  /** The round in play or just finished; null again once someone new sits down. Likewise `match`. */
  readonly round: RoomRound | null;
  readonly match: Match | null;
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly clock: TableClock;
  readonly log: readonly LogLine[];
  /** All those since the log position `after`, oldest first. Read them with `hasReceipt`. */
  readonly receipts?: { readonly kept: readonly (Receipt & { readonly position: number })[]; readonly after: number };
  /** Only in a room that a tournament has opened. */
  readonly table?: Table;
}

function checkSettings(settings: Partial<RoomSettings>): void {
  const { firstTo, handicap, lengthMs } = settings;
  must.haveOnly("settings", settings, [...Object.keys(DEFAULT_SETTINGS), "attack", "lengthMs", "rated"]);
  rulesOf(settings);
  must.beWhole("settings.firstTo", firstTo ?? 1, 1);
  must.beFinite("settings.lengthMs", lengthMs ?? 0, 0);
  for (const key of ["timed", "public", "winnerStays", "rated"] as const)
    must.beBoolean(`settings.${key}`, settings[key] ?? false);
  for (const seat of SEATS) must.beWhole(`settings.handicap[${seat}]`, handicap ? handicap[seat] : 0, 0, WELL_HEIGHT);
}

/** An empty room at position 0. `createdAt` is relay time in ms, and `settings` are not held to a server's limits. */
export function createRoomState(code: string, createdAt: number, settings: Partial<RoomSettings> = {}): RoomState {
  must.beText("code", code);
  must.beFinite("createdAt", createdAt);
  checkSettings(settings);
  return {
    code,
    createdAt,
    position: 0,
    host: null,
    members: [],
    crowd: 0,
    muted: [],
    removed: [],
    settings: { ...DEFAULT_SETTINGS, ...settings },
    seats: [null, null],
    queue: [],
    waitingSince: createdAt,
    roundsStarted: 0,
    round: null,
    match: null,
    standings: [],
    clock: { countdown: null, revision: 0, calledAt: null },
    log: [],
  };
}
