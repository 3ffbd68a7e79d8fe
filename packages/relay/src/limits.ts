/** The bounds and waiting times that only the relay needs. `docs/limits.md` explains them. */
export const RELAY_LIMITS = {
  tickMs: 100,
  /** A room in which nothing is about to fall due skips its ticks, for this long at most. */
  restMs: 1000,
  commitEveryMs: 10,
  /** A player in a round hears something this often: it acknowledges their actions and wakes a hidden tab. */
  pulseMs: 500,
  /** A plain client is sent boards no more often than the first, and in a round at the first tick after the second. */
  boardsEveryMs: 50,
  boardsPulseMs: 250,
  /** A gap between ticks, or a commit, that takes longer than this is an outage. */
  stallMs: 1000,
  /** After one, nobody is late or loses a place for `excuseFactor` times as long as it lasted, up to this. */
  excuseMs: 10_000,
  excuseFactor: 2,
  /** How long quick match takes a guest to be on their way to the room that it has just given them. */
  expectedWithinMs: 5000,
  /** How far apart two ratings may be for a quick match: at first, more for each second of waiting, and at last anything. */
  ratingGap: 200,
  ratingGapEachSecond: 100,
  anyGapAfterMs: 4000,
  /** How often quick match tries again for someone who waits apart. */
  matchAgainMs: 250,
  /** The waiting rooms that one process offers for one try. */
  offers: 8,
  /** How long a seat's page may be gone before another page of its guest gets the seat. Most reloads take less. */
  handOverMs: 2000,
  idleMs: 60_000,
  /** A room that was loaded only to be read stays this long, for the socket that follows a page. */
  lookMs: 1000,
  backfillAgeMs: 30_000,
  backfillBytes: 256 * 1024,
  /** Entries after which a room's log is replaced by a snapshot, as soon as no round needs it. */
  compactAfter: 200,
  /** A log that outgrows both this and its snapshot is replaced even in a round. Twenty minutes of play come to less. */
  logBytes: 192 * 1024,

  roomsInMemory: 10_000,
  connectionsInRoom: 2000,
  /** Spectators who are written to before the players get another turn. */
  spectatorsAtOnce: 16,
  lobbyRooms: 12,
  /** Bots that play at once. They share one thread. */
  bots: 50,
  /** Tables of two bots among them, so that a rehearsal leaves places for those that people play. */
  botTables: 20,

  /** A tournament tells each open table its order this often, so many at once, and asks storage for results. */
  directEveryMs: 1000,
  tablesAtOnce: 4,
  hearEveryMs: 500,
  /** A tournament's socket that is further behind than this gets all of it afresh. */
  recentEntries: 600,
  /** A plain one always does, and so no more often than this. */
  wholeTournamentEveryMs: 2000,

  helloWithinMs: 10_000,
  /** Each is `[burst, added each second]`, for one connection. */
  frames: [300, 100],
  requests: [30, 2],
  /** A seat's actions in one round: this many, plus `actionsEachSecond` of round time, up to `actionsInRound`. */
  actionsAtOnce: 5000,
  actionsEachSecond: 300,
  actionsInRound: 500_000,
  unreadBytes: 512 * 1024,
  /** A plain client with this many on their way is sent no more until it has read some, and then the latest. */
  unreadBoards: 8,
  /** All of the largest tournament is one frame of about half of this. */
  tournamentUnreadBytes: 2048 * 1024,
  /** Well inside the 60 s after which proxies close a quiet connection. */
  keepAliveMs: 15_000,
} as const;
