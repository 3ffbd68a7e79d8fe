/** Every bound and waiting time that both ends of a socket rely on. `docs/limits.md` explains them. */
export const LIMITS = {
  /** In characters as a reader sees them, as is a message's. */
  nameLength: 32,
  messageLength: 300,
  /** In UTF-16 units, however few characters they make. A replay takes a name of 200, with the number that a room may add. */
  nameUnits: 190,
  messageUnits: 1000,
  logLines: 100,
  /** Granted requests that a room remembers, so that sending one again does nothing. */
  receipts: 64,
  /** Arrivals beyond this many are only counted, until they ask for something. */
  listedOnArrival: 64,
  members: 128,
  /** The length of the standings, and of the lists of muted and removed guests. */
  remembered: 200,
  /** Guests who spoke and left, and whom the host can still mute. */
  former: 50,
  firstTo: 99,
  handicapRows: 12,

  frameBytes: 16_384,
  batchActions: 1000,
  /** How far an action's id may be ahead of the relay's clock. */
  aheadMs: 1000,

  countdownMs: 3000,
  silenceMs: 2000,
  untakenAttackMs: 1000,
  latenessMs: 30_000,
  /** Long enough for a reload or a reconnect; an absence counts only after it. */
  absenceGraceMs: 10_000,
  hostAbsenceMs: 30_000,
  forgetAbsentMs: 60_000,
  /** How long a player may keep a queue waiting. */
  readyWithinMs: 30_000,
  /** How long a match with a goal or a time waits between two rounds for a player who is away. */
  matchWaitsMs: 60_000,
  /** The next round of a timed match starts by itself after this. */
  nextTimedRoundMs: 20_000,
  /** That of any other match with a goal does once a player has been ready for this long. */
  nextRoundMs: 60_000,
  /** How long people may stop the clock of a timed match. */
  breakMs: 300_000,
  /** How long a player's proposal for that clock stands. */
  proposalMs: 30_000,
  /** How long a match's result stands before the loser's seat goes to the queue. */
  rotateAfterMs: 4000,
  nudgeEveryMs: 5000,
} as const;
