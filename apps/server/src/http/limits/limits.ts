const [KIB, MIB] = [1024, 1024 * 1024];

/** For one address, before `LIMIT_SCALE`. All but `sockets` and `knownGuests` are for a minute. */
export const ADDRESS_LIMITS = {
  requests: 12_000,
  newRooms: 300,
  newNames: 300,
  wrongCodes: 60,
  /** Link codes and recovery keys together. */
  wrongLinks: 30,
  verifications: 300,
  /** Sixty people who each start again every two seconds. */
  attempts: 1800,
  /** Searches of the archive for a guest who says that they have been here before. */
  nameLookups: 600,
  sockets: 1200,
  knownGuests: 128,
} as const;

/** What each known guest still has when their address has nothing left. */
export const GUEST_LIMITS = {
  requests: 240,
  newRooms: 5,
  wrongCodes: 2,
  wrongLinks: 2,
  verifications: 5,
  attempts: 20,
  sockets: 4,
} as const;

/** For one process. `docs/limits.md` explains them. */
export const PROCESS_LIMITS = {
  connections: 10_000,
  /** Before `LIMIT_SCALE`. */
  silentSockets: 2000,
  /** For a connection on which no byte moves. */
  stallMs: 30_000,
  /** Arriving in one turn of the event loop, on all connections together. */
  pipelinedAtOnce: 1000,
  unreadBytes: 32 * MIB,
  /** What these count as among the unread bytes. */
  pipelinedRequestBytes: 32 * KIB,
  exportBytes: 256 * KIB,
  /** Lines in the log, in an hour, about pages of other sites that were refused. */
  originWarnings: 20,

  replayBytes: 64 * MIB,
  uploadStallMs: 10_000,
  /** For work on one replay, and for that with the wait before it. */
  replayWorkMs: 10_000,
  replayAnswerMs: 25_000,
} as const;
