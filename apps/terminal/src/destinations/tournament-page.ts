import type { TournamentSession } from "@shadowdrop/client";
import { entryOf, isIn, standingsOf, type TournamentState } from "@shadowdrop/tournament";
import { label } from "../screen/layout";
import type { Page } from "../screen/screen";
import { clip, type Line, wrap } from "../screen/text";
import { nameOf, newsOf } from "./entrant";

/** The standings, or before the first stage those who have checked in. The guest's own line is bold. */
function drawField(tournament: TournamentState, own: string | undefined): Line[] {
  const line = (id: string, before: string): Line => [
    ...label(before),
    { text: nameOf(tournament, id), bold: id === own },
  ];
  if (tournament.stages.length === 0) {
    const entrants = tournament.entrants.filter(isIn);
    return [label(`${entrants.length} checked in`), ...entrants.map(({ id }) => line(id, ""))];
  }
  const rows = standingsOf(tournament).map(({ player, rank, won, drawn, lost }) =>
    line(player, `${`${rank}`.padStart(3)}  ${`${won}-${drawn}-${lost}`.padEnd(8)}`),
  );
  return [label("  #  W-D-L"), ...rows];
}

/** What an entrant sees between tables. */
export function tournamentPage(session: TournamentSession): Page {
  let notice: string | null = null;
  let asksToDropOut = false;
  // Standings are too much work for every frame.
  let drawn: { readonly of: unknown; readonly news: string[]; readonly field: Line[] } | null = null;
  const ownEntry = (): ReturnType<typeof entryOf> =>
    session.view.tournament && entryOf(session.view.tournament, session.view.guest?.id);
  const mayDropOut = (): boolean => ownEntry()?.out === null;

  return {
    press: ({ name }) => {
      const isConfirmed = asksToDropOut && name === "d";
      asksToDropOut = name === "d" && !isConfirmed && mayDropOut();
      notice = asksToDropOut ? "Press D again to drop out" : null;
      if (isConfirmed)
        void session.request({ type: "withdraw" }).then((refusal) => {
          notice = refusal?.message ?? null;
        });
      return name === "q" ? 0 : null;
    },
    draw: ({ columns, rows }) => {
      const { tournament, connection } = session.view;
      if (!tournament) return [];
      if (drawn?.of !== tournament)
        drawn = { of: tournament, news: newsOf(session.view), field: drawField(tournament, ownEntry()?.id) };
      const news = drawn.news.flatMap((text) => wrap([{ text, ink: "accent", bold: true }], columns, 3));
      const lines = [[{ text: tournament.settings.name, bold: true }], [], ...news, [], ...drawn.field];
      const keys = mayDropOut() ? "You will be taken to your table. D drop out  Q quit" : "Q quit";
      const status = label(connection === "live" ? (notice ?? keys) : "Reconnecting…");
      return Array.from({ length: rows }, (_, row) => clip(row === rows - 1 ? status : (lines[row] ?? []), columns));
    },
  };
}
