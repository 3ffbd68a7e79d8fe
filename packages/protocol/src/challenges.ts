import type { Start } from "@shadowdrop/engine";
import type { RunMode } from "./run";

/** The tables of proved times. Each is also the `mode` of its replays. */
export const CHALLENGE_BOARDS = ["daily", "dig", "sprint"] as const;
/** One of `CHALLENGE_BOARDS`. */
export type ChallengeBoardId = (typeof CHALLENGE_BOARDS)[number];

/** What the Dig and sprint boards span. A week begins on Monday at midnight UTC. */
export const CHALLENGE_PERIODS = ["week", "all"] as const;
/** One of `CHALLENGE_PERIODS`. */
export type ChallengePeriod = (typeof CHALLENGE_PERIODS)[number];

/**
 * How far the time from an attempt to its run's arrival may differ from the run's own time: 10 s in all. The countdown
 * and the network come out of `lateMs`. So a run is ranked only if it begins after its attempt has been granted.
 */
export const ATTEMPT_ALLOWANCE = { earlyMs: 500, lateMs: 9500 } as const;

/** Leave to play one ranked run, by the default rules. The server's clock runs from the moment that it is granted. */
export interface Attempt {
  readonly id: string;
  readonly seed: number;
  /** `{}` for a sprint. */
  readonly start: Start;
  /** The daily challenge's day, as YYYY-MM-DD in UTC. The run counts for it even if it ends after midnight. */
  readonly day?: string;
  /** The player's attempts at that day's challenge, or ever at another board, with this one. */
  readonly tries: number;
}

/** What came of a proved run. Sending the run again gives the same answer. */
export interface AttemptResult {
  readonly timeMs: number;
  /** Where the player's best then stood, from 1: for the day, or else for all time. */
  readonly rank: number;
  /** Likewise for the week, except in the daily challenge. */
  readonly weekRank?: number;
  /** Whether this run became the player's entry on the table that `rank` is for. */
  readonly isBest: boolean;
  /** The time of that entry. */
  readonly bestMs: number;
  readonly tries: number;
  /** The id of its replay, or null for a run that bettered no entry, which is not kept. */
  readonly run: string | null;
}

/** Why a run was refused: the `code` of the error, beside those of a replay that cannot be read or played. */
export type RunRefusalCode =
  | "unknownAttempt"
  | "notYourAttempt"
  | "attemptUsed"
  | "notSolo"
  | "wrongSeed"
  | "wrongStart"
  | "wrongRules"
  | "wrongMode"
  | "unfinishedRun"
  | "copiedRun"
  | "slowMotion"
  | "tooSoon"
  | "unknownLink"
  | "ownLink"
  | "linkFull";

/** A player's best on one table. Of equal times, the earlier ranks higher. */
export interface ChallengeEntry {
  /** A guest's id. */
  readonly player: string;
  readonly name: string;
  readonly timeMs: number;
  readonly rank: number;
  /** Attempts begun in the table's day or period, finished or not. */
  readonly tries: number;
  /** The id of its replay. */
  readonly run: string;
}

/** The viewer's part in a table, however far down it they are. */
export interface OwnStanding {
  readonly tries: number;
  /** Null until they finish a run. */
  readonly entry: ChallengeEntry | null;
  /** The next better time: the entry just above theirs, or the last of all while they have none. */
  readonly above: ChallengeEntry | null;
}

/** An earlier day on which somebody finished. */
export interface ChallengeDay {
  readonly day: string;
  readonly winner: ChallengeEntry;
  /** The viewer's time, or null if they have none. */
  readonly ownMs: number | null;
}

/** One table as one viewer sees it. */
export interface ChallengeBoard {
  readonly board: ChallengeBoardId;
  /** The best 100, best first. */
  readonly entries: readonly ChallengeEntry[];
  /** How many players have an entry. */
  readonly players: number;
  readonly own: OwnStanding;
  /** When the day or the week ends, in ms since 1970. Null for all time. */
  readonly endsAt: number | null;
  /** Only for Dig and the sprint. */
  readonly period?: ChallengePeriod;
  /** This and the rest are only for the daily challenge. Days are YYYY-MM-DD in UTC. */
  readonly day?: string;
  readonly today?: string;
  /** Days in a row on which the viewer has finished, up to today or yesterday. */
  readonly streak?: number;
  /** Of the 14 days before `day`, newest first. */
  readonly days?: readonly ChallengeDay[];
}

/** Which table of a board: by default today's, or that of all time. */
export interface ChallengeQuery {
  readonly day?: string;
  readonly period?: ChallengePeriod;
}

/** Someone's best at a challenge link. Its actions are verified, and its pace is their own word. */
export interface LinkRun {
  /** A guest's id, or null for one whom the operator has hidden. */
  readonly player: string | null;
  readonly name: string;
  /** A score in a marathon, and otherwise a time in ms. */
  readonly mark: number;
  /** The id of its replay. */
  readonly run: string;
}

/** A friend's best, and how it compares with the run of the link's maker. */
export interface LinkAnswer extends LinkRun {
  readonly outcome: "won" | "lost" | "drawn";
  /** Finished runs that they have sent. */
  readonly tries: number;
}

/** A finished solo run for others to play against, by the default rules. */
export interface ChallengeLink {
  readonly id: string;
  readonly mode: RunMode;
  readonly seed: number;
  readonly start: Start;
  readonly maker: LinkRun;
  /** Best first. A link takes answers from 100 players. The maker cannot answer. */
  readonly answers: readonly LinkAnswer[];
  /** The viewer's guest id, or null if they have none. */
  readonly viewer: string | null;
}

/** What came of an answer to a link: this run's mark and outcome, and the link as it now stands. */
export interface LinkAnswerResult {
  readonly mark: number;
  readonly outcome: LinkAnswer["outcome"];
  readonly link: ChallengeLink;
}
