import type { Bracket, BracketMatch } from "@shadowdrop/tournament";
import { t } from "../../ui/words";
import { knockoutTitle } from "./wording";

export interface BracketColumn {
  readonly title: string;
  /** From top to bottom, with null in a row that nobody can reach. */
  readonly rows: readonly (BracketMatch | null)[];
}

/** Matches that lead into each other from left to right. */
export interface BracketTree {
  readonly title: string;
  readonly columns: readonly BracketColumn[];
}

function sideTitle(side: "winners" | "losers", number: number, isLast: boolean): string {
  if (side === "winners") return isLast ? t("Winners' final") : t("column of a bracket|Winners' {number}", { number });
  return isLast ? t("Losers' final") : t("column of a bracket|Losers' {number}", { number });
}

function columnsOf({ format, players, matches }: Bracket, side: "winners" | "losers"): BracketColumn[] {
  const size = 2 ** Math.ceil(Math.log2(players.length));
  const own = matches.filter((match) => match.side === side);
  const count = own.at(-1)?.column ?? 0;
  const columns = Array.from({ length: count }, (_, index) => {
    const rows = Array<BracketMatch | null>(size / 2 ** (side === "winners" ? index + 1 : (index >> 1) + 2)).fill(null);
    for (const match of own) if (match.column === index + 1) rows[match.row - 1] = match;
    return rows;
  });
  // In a small field, the losers' side begins with columns in which nobody plays.
  const played = columns.filter((rows) => rows.some((match) => match && match.state !== "bye"));
  return played.map((rows, index) => ({
    rows,
    title: format === "knockout" ? knockoutTitle(rows.length) : sideTitle(side, index + 1, index === played.length - 1),
  }));
}

/** A knockout is one tree. A double knockout has the winners' side, which runs on into the final, and the losers'. */
export function treesOf(bracket: Bracket): BracketTree[] {
  const finals = bracket.matches.flatMap((match): BracketColumn[] => {
    if (match.side === "final") return [{ title: knockoutTitle(1), rows: [match] }];
    return match.side === "finalReplay" && match.players[0] !== null
      ? [{ title: t("Second final"), rows: [match] }]
      : [];
  });
  return [
    {
      title: bracket.format === "knockout" ? t("tournament format|Knockout") : t("Winners' side"),
      columns: [...columnsOf(bracket, "winners"), ...finals],
    },
    { title: t("Losers' side"), columns: columnsOf(bracket, "losers") },
  ].filter(({ columns }) => columns.length > 0);
}

/** The first column with a match still to be decided, or else the last. */
export function currentColumn({ columns }: BracketTree): number {
  const index = columns.findIndex(({ rows }) =>
    rows.some((match) => match?.state === "ready" || match?.state === "waiting"),
  );
  return index === -1 ? columns.length - 1 : index;
}
