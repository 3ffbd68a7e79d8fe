import type { HistoryPage } from "@shadowdrop/protocol";

type Matches = HistoryPage["matches"];

/** `newer` begins inside `older` or just after it, and stands where both have something. */
function joined(older: Matches, newer: Matches): Matches {
  const [first, ...rest] = newer;
  const at = older.findIndex(({ id }) => id === first?.id);
  const shared = older[at];
  if (!first || !shared) return [...older, ...newer];
  const before = shared.rounds.filter(({ number }) => number < (first.rounds[0]?.number ?? 0));
  return [...older.slice(0, at), { ...first, rounds: [...before, ...first.rounds] }, ...rest];
}

/** What is shown, brought up to date. The earlier pages stay unless that would leave a gap. */
export function withNewest(shown: HistoryPage | null, page: HistoryPage): HistoryPage {
  const meets = shown?.matches.some(({ rounds }) => rounds.some(({ id }) => id === page.earlier));
  return shown && meets ? { ...page, matches: joined(shown.matches, page.matches), earlier: shown.earlier } : page;
}

/** What is shown, with the page that was asked for as `before`. */
export function withEarlier(shown: HistoryPage | null, page: HistoryPage, before: string): HistoryPage | null {
  if (shown?.earlier !== before) return shown;
  return { ...shown, matches: joined(page.matches, shown.matches), earlier: page.earlier };
}
