/** The choice of attack rule, in the same words wherever it is offered. */
export const ATTACK_OPTIONS = [
  ["plain", "Plain", "A clear sends the rows that it cleared."],
  ["bonus", "Bonus", "Four rows and T-spins send most, and a single none. From 1:30, every clear sends more."],
] as const;
