import { t } from "../../ui/words";

/** The choice of attack rule, in the same words wherever it is offered. */
type AttackOption = readonly [value: "plain" | "bonus", label: string, meaning: string];

export const attackOptions = (): readonly AttackOption[] => [
  ["plain", t("Plain"), t("A clear sends the rows that it cleared.")],
  ["bonus", t("Bonus"), t("Four rows and T-spins send most, and a single none. From 1:30, every clear sends more.")],
];
