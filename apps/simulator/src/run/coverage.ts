export const DEVICE_FAULTS = [
  "stall",
  "lostPacket",
  "cut",
  "halfOpen",
  "lostAcknowledgements",
  "offline",
  "longAbsence",
  "sleep",
  "hiddenTab",
  "reload",
  "secondTab",
  "closedTab",
] as const;

export const RELAY_FAULTS = [
  "crash",
  "powerCut",
  "clockBehind",
  "restart",
  "relayStall",
  "slowCommit",
  "failingLog",
  "lyingLog",
  "failingArchive",
] as const;

const EFFECTS = [
  "ambush",
  "failedCommit",
  "failedCommitWritten",
  "failedFiling",
  "filedAgain",
  "compaction",
  "duplicateBatch",
  "backfill",
  "snapshotFallback",
  "lateSpectator",
  "takeover",
  "fencedTab",
  "movesAcrossReload",
  "attack",
  "lateness",
  "roundCancelled",
  "topOut",
  "fourthRound",
  "forfeit",
  "resign",
  "timeCalled",
] as const;

const CLUB_OUTCOMES = [
  "matchByGoal",
  "matchByTime",
  "matchByLeaving",
  "matchByHost",
  "matchByForfeit",
  "matchAsItStood",
  "clockProposed",
  "resumed",
  "hostReturned",
  "trimmedRound",
  "queuedRound",
  "bonusAttack",
  "handicapRound",
  "seatedFromQueue",
  "loserMadeWay",
  "passedOver",
  "seatFreed",
  "hostChanged",
  "muted",
  "removed",
  "leftForGood",
] as const;

/** Everything that some seed must bring about, or the simulator has stopped testing it. */
export const COUNTERS = [...DEVICE_FAULTS, ...RELAY_FAULTS, ...EFFECTS, ...CLUB_OUTCOMES] as const;
/** Likewise, for the seeds that are tournaments. */
export const TOURNAMENT_COUNTERS = ["playedTable", "noShow", "unseatedTable", "clockChecked"] as const;
export type Counter = (typeof COUNTERS)[number] | (typeof TOURNAMENT_COUNTERS)[number];
