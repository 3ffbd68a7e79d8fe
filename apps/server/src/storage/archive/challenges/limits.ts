/** `docs/limits.md` explains them. */
export const CHALLENGE_LIMITS = {
  /** Over an hour at ten inputs a second. */
  runActions: 50_000,
  /** For one player. */
  openAttempts: 100,
  links: 200,
  /** For one link. */
  answers: 100,
  /** From a link's making or its latest answer. */
  linkDays: 90,
  listedEntries: 100,
  earlierDays: 14,
  /** Of the runs that have the same inputs as a new one, the fastest so many are compared with it. */
  comparedRuns: 500,
} as const;
