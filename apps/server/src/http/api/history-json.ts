import type { HistoryPage, RoomState } from "@shadowdrop/protocol";
import type { MatchPart } from "../../storage/archive/archive";

export const ROUNDS_ON_A_PAGE = 50;

/** The JSON of a `RoomHistory`, in pieces. */
export async function* historyJson(
  { code, standings }: RoomState,
  parts: AsyncIterable<MatchPart>,
): AsyncGenerator<string> {
  yield `{"code":${JSON.stringify(code)},"matches":[`;
  let open: string | null = null;
  for await (const { rounds, ...match } of parts) {
    if (match.id === open) yield ",";
    else yield `${open === null ? "" : "]},"}${JSON.stringify(match).slice(0, -1)},"rounds":[`;
    open = match.id;
    yield JSON.stringify(rounds).slice(1, -1);
  }
  yield `${open === null ? "" : "]}"}],"standings":${JSON.stringify(standings)}}`;
}

/** A page from the start of `newestFirst`, of which it reads no more than it must. */
export async function pageOf(newestFirst: AsyncIterable<MatchPart>): Promise<Omit<HistoryPage, "matchCount">> {
  const matches: MatchPart[] = [];
  let space = ROUNDS_ON_A_PAGE;
  // A part is either all that is left of its match, or longer than a page.
  for await (const part of newestFirst) {
    if (space > 0) matches.unshift({ ...part, rounds: part.rounds.slice(0, space).reverse() });
    space -= part.rounds.length;
    if (space < 0) return { matches, earlier: matches[0]?.rounds[0]?.id ?? null };
  }
  return { matches, earlier: null };
}
