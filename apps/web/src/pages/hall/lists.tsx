import type { TournamentView } from "@shadowdrop/client";
import type { Entrant, TournamentState } from "@shadowdrop/tournament";
import type { ComponentChildren, VNode } from "preact";
import { EntrantName } from "../../game/tournament/names";
import { t } from "../../ui/words";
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

/** Null while their match is open. */
function verdictOf({ at }: Seating): string | null {
  if (!at) return t("no opponent|Bye");
  const { result } = at.table;
  return result && (result.winner === at.seat ? t("Won") : result.winner === null ? t("Drew") : t("Lost"));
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
        const { id, name, at } = seating;
        const verdict = verdictOf(seating);
        const isAwaited = at && !verdict && !reports[at.number]?.present[at.seat];
        return (
          <li key={id} class={isAwaited ? "awaited" : undefined}>
            <span>
              <bdi translate={false}>{name}</bdi>
            </span>
            {verdict ? (
              <span class="hall-verdict">{verdict}</span>
            ) : (
              <b class="hall-number">
                <span class="visually-hidden">
                  {isAwaited
                    ? t("between a name and a number|is awaited at table")
                    : t("between a name and a number|is at table")}{" "}
                </span>
                {at?.number}
              </b>
            )}
            {hasOpponents && at && (
              <span class="hall-opponent">
                <small>{t("short for versus|v")} </small>
                <EntrantName tournament={tournament} id={at.table.players[at.seat === 0 ? 1 : 0]} />
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
