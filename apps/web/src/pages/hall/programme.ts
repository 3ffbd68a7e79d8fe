import type { TournamentView } from "@shadowdrop/client";
import { isOpen, stageInPlay, type TournamentState } from "@shadowdrop/tournament";
import type { Content } from "./content";
import { inGroupsOf } from "./sheets";

const TABLES_AT_ONCE = 3;
const LIST_PAGES_IN_A_ROW = 3;
const BOARD_PAGES_IN_A_ROW = 2;
const LIST_MS = 8000;
const LONG_MS = 20_000;

export type SectionName = keyof Content | "boards" | "podium";

interface Section {
  readonly name: SectionName;
  readonly pages: number;
  /** How many are shown before the next section has its turn. It goes on from there the next time. */
  readonly inARow: number;
}

/** What the hall goes round, as things now stand. */
export interface Programme {
  readonly sections: readonly [Section, ...Section[]];
  /** The numbers of the tables on each page of boards. */
  readonly boards: readonly (readonly number[])[];
}

/** One page on the screen, and how the hall got to it. */
export interface Slide {
  readonly section: SectionName;
  readonly page: number;
  /** Fixed as the page is chosen, so that boards do not change places when another table finishes. */
  readonly tables: readonly number[];
  /** Pages of its section that came straight before it. */
  readonly run: number;
  readonly resumeAt: Readonly<Partial<Record<SectionName, number>>>;
}

const ORDER: readonly SectionName[] = ["checkedIn", "podium", "pairings", "boards", "standings", "bracket", "stillIn"];

export function programmeOf(
  tournament: TournamentState,
  content: Content,
  reports: TournamentView["reports"],
): Programme {
  const tables = stageInPlay(tournament)?.tables ?? [];
  const open = tables.flatMap((table, index) => (isOpen(table) ? index + 1 : []));
  const playing = open.filter((number) => reports[number]?.inRound);
  const boards = inGroupsOf(TABLES_AT_ONCE, playing);
  const isAnyoneAwaited = open.some((number) => reports[number]?.present.includes(false) ?? true);
  const boardsSayAll = boards.length === 1 && playing.length === tables.length;
  const pages: Record<SectionName, number> = {
    checkedIn: content.checkedIn.pages.length,
    podium: tournament.finishedAt !== null && tournament.stages.length > 0 ? 1 : 0,
    pairings: boardsSayAll ? 0 : content.pairings.pages.length,
    boards: boards.length,
    standings: content.standings.pages.length,
    bracket: content.bracket.length,
    stillIn: content.stillIn.pages.length,
  };
  const inARow = (name: SectionName): number => {
    if (name === "boards") return BOARD_PAGES_IN_A_ROW;
    return name === "bracket" || (name === "pairings" && isAnyoneAwaited) ? pages[name] : LIST_PAGES_IN_A_ROW;
  };
  const [first = { name: "checkedIn", pages: 1, inARow: 1 }, ...rest] = ORDER.flatMap((name): Section[] =>
    pages[name] > 0 ? [{ name, pages: pages[name], inARow: inARow(name) }] : [],
  );
  return { sections: [first, ...rest], boards };
}

/** The first, if `shown` is null. The programme may have changed since `shown` was chosen. */
export function slideAfter({ sections, boards }: Programme, shown: Slide | null): Slide {
  const place = shown ? ORDER.indexOf(shown.section) : -1;
  const own = sections.find(({ name }) => name === shown?.section);
  const goesOn = shown && own && shown.page + 1 < own.pages && shown.run + 1 < own.inARow;
  const { name, pages } = goesOn ? own : (sections.find((each) => ORDER.indexOf(each.name) > place) ?? sections[0]);
  const resumed = shown?.resumeAt[name] ?? 0;
  const page = resumed < pages ? resumed : 0;
  return {
    section: name,
    page,
    tables: name === "boards" ? (boards[page] ?? []) : [],
    run: goesOn ? shown.run + 1 : 0,
    resumeAt: { ...shown?.resumeAt, [name]: page + 1 },
  };
}

export function durationOf({ section }: Slide): number {
  return section === "boards" || section === "podium" ? LONG_MS : LIST_MS;
}
