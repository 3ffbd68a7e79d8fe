import type { TournamentView } from "@shadowdrop/client";
import { isIn, type TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BracketView } from "../../game/tournament/bracket-view";
import { Podium } from "../../game/tournament/podium";
import { StandingsTable } from "../../game/tournament/standings-table";
import { t } from "../../ui/words";
import { type Content, contentOf } from "./content";
import { Heading, NameColumn, SeatingColumn, Sheet } from "./lists";
import { LiveTable } from "./live-table";
import { programmeOf, type SectionName } from "./programme";
import { useSlides } from "./use-slides";

interface SlidesProps {
  readonly tournament: TournamentState;
  readonly reports: TournamentView["reports"];
}

interface PageProps extends SlidesProps {
  readonly content: Content;
  readonly page: number;
}

function checkInTitle({ entrants }: TournamentState): string {
  const toCome = entrants.filter(({ isCheckedIn, out }) => !isCheckedIn && out === null).length;
  const count = entrants.filter(isIn).length;
  if (count === 0)
    return toCome > 0 ? t("Nobody has checked in, {toCome} still to", { toCome }) : t("Nobody has checked in");
  return toCome > 0
    ? t("{count} checked in, {toCome} still to", { count, toCome })
    : t("{count} checked in", { count });
}

const PAGES: Readonly<Record<Exclude<SectionName, "boards">, (props: PageProps) => VNode>> = {
  checkedIn: ({ tournament, content, page }) => (
    <Sheet class="hall-names" title={checkInTitle(tournament)} sheets={content.checkedIn} page={page}>
      {(entrants, index) => <NameColumn key={index} entrants={entrants} />}
    </Sheet>
  ),
  pairings: ({ content: { pairings }, page, ...props }) => (
    <Sheet class="hall-pairings" title={t("Find your table")} sheets={pairings} page={page}>
      {(seatings, index) => (
        <SeatingColumn key={index} {...props} seatings={seatings} hasOpponents={pairings.size !== "small"} />
      )}
    </Sheet>
  ),
  standings: ({ tournament, content, page }) => {
    const title = tournament.finishedAt === null ? t("Standings") : t("Final standings");
    return (
      <Sheet class="hall-standings" title={title} sheets={content.standings} page={page}>
        {(rows, index) => <StandingsTable key={index} tournament={tournament} rows={rows} />}
      </Sheet>
    );
  },
  bracket: ({ tournament, content: { bracket }, page }) => {
    const shown = Math.min(page, bracket.length - 1);
    return (
      <>
        <Heading page={shown} pages={bracket.length}>
          {bracket[shown]?.title}
        </Heading>
        <BracketView key={shown} tournament={tournament} trees={bracket.slice(shown, shown + 1)} still />
      </>
    );
  },
  stillIn: ({ content, page }) => (
    <Sheet class="hall-names" title={t("Still in")} sheets={content.stillIn} page={page}>
      {(entrants, index) => <NameColumn key={index} entrants={entrants} />}
    </Sheet>
  ),
  podium: ({ tournament }) => <Podium tournament={tournament} />,
};

/** The part of the screen that turns its own pages. */
export function Slides({ tournament, reports }: SlidesProps): VNode {
  const content = useMemo(() => contentOf(tournament), [tournament]);
  const { shown, coming } = useSlides(programmeOf(tournament, content, reports));
  const Page = shown.section === "boards" ? null : PAGES[shown.section];
  const watched = new Set([...shown.tables, ...(coming?.tables ?? [])]);
  return (
    <div class="hall-slide" data-section={shown.section}>
      {Page && <Page tournament={tournament} reports={reports} content={content} page={shown.page} />}
      {[...watched].map((number) => {
        const table = tournament.stages.at(-1)?.tables[number - 1];
        const isShown = shown.tables.includes(number);
        return (
          table && <LiveTable key={number} tournament={tournament} number={number} table={table} isShown={isShown} />
        );
      })}
    </div>
  );
}
