import type { TournamentView } from "@shadowdrop/client";
import type { Entrant, TournamentState } from "@shadowdrop/tournament";
import type { ComponentChildren, VNode } from "preact";
import { EntrantName } from "../../game/tournament/names";
import type { Seating } from "./content";
import type { Sheets } from "./sheets";

interface SheetProps<Row> {
  readonly title: ComponentChildren;
  readonly sheets: Sheets<Row>;
  readonly page: number;
  readonly class: string;
  readonly children: (column: readonly Row[], index: number) => VNode;
}

interface HeadingProps {
  readonly page?: number;
  readonly pages?: number;
  readonly children: ComponentChildren;
}

export function Heading({ page = 0, pages = 1, children }: HeadingProps): VNode {
  return (
    <div class="hall-heading">
      <h2>{children}</h2>
      {pages > 1 && (
        <p class="muted">
          {page + 1} / {pages}
        </p>
      )}
    </div>
  );
}

/** One page of a list, or its last if the list has shrunk meanwhile. */
export function Sheet<Row>({ title, sheets: { pages, size }, children, ...props }: SheetProps<Row>): VNode {
  const page = Math.min(props.page, pages.length - 1);
  return (
    <>
      <Heading page={page} pages={pages.length}>
        {title}
      </Heading>
      <div class={`hall-sheet ${props.class}`} data-size={size}>
        {pages[page]?.map(children)}
      </div>
    </>
  );
}

export function NameColumn({ entrants }: { readonly entrants: readonly Entrant[] }): VNode {
  return (
    <ul>
      {entrants.map(({ id, name }) => (
        <li key={id}>
          <bdi translate={false}>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** From the entrant's own side. */
function verdictOf({ seat, table: { players, result } }: Seating): string | null {
  if (!result) return null;
  if (players[1] === null) return "Bye";
  return result.winner === seat ? "Won" : result.winner === null ? "Drew" : "Lost";
}

interface SeatingColumnProps {
  readonly tournament: TournamentState;
  readonly reports: TournamentView["reports"];
  readonly seatings: readonly Seating[];
  readonly hasOpponents: boolean;
}

export function SeatingColumn({ tournament, reports, seatings, hasOpponents }: SeatingColumnProps): VNode {
  return (
    <ul>
      {seatings.map((seating) => {
        const { id, name, seat, number, table } = seating;
        const verdict = verdictOf(seating);
        const opponent = table.players[seat === 0 ? 1 : 0];
        const isAwaited = !verdict && !reports[number]?.present[seat];
        return (
          <li key={id} class={isAwaited ? "awaited" : undefined}>
            <span>
              <bdi translate={false}>{name}</bdi>
            </span>
            {verdict ? (
              <span class="hall-verdict">{verdict}</span>
            ) : (
              <b class="hall-number">
                <span class="visually-hidden">{isAwaited ? "is awaited at table " : "is at table "}</span>
                {number}
              </b>
            )}
            {hasOpponents && opponent !== null && (
              <span class="hall-opponent">
                <small>v </small>
                <EntrantName tournament={tournament} id={opponent} />
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
