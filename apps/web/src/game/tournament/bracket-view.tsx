import { type BracketMatch, bracketOf, type PlacedTable, type TournamentState, tablesOf } from "@shadowdrop/tournament";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../ui/words";
import { type BracketTree, currentColumn, treesOf } from "./bracket-columns";
import { EntrantName } from "./names";

const COLUMN_EM = 9.5;
const LEAST_COLUMNS = 2;
/** Columns that are over are shown beside the current one only up to this height. */
const MOST_PAST_ROWS = 8;

interface BracketViewProps {
  readonly tournament: TournamentState;
  /** The entrant whose matches stand out. */
  readonly you?: string;
  /** Leaves out the buttons that turn to other columns. */
  readonly still?: boolean;
  /** Parts of the bracket to show in place of all of it. */
  readonly trees?: readonly BracketTree[];
}

interface PartProps extends BracketViewProps {
  /** By their matches' ids. */
  readonly tables: ReadonlyMap<string | undefined, PlacedTable>;
}

function Match({ tournament, you, tables, match }: PartProps & { readonly match: BracketMatch }): VNode {
  const table = tables.get(match.id);
  const seats = ([0, 1] as const).map((seat) => {
    const [player, source] = [match.players[seat], match.sources[seat]];
    if (player === null) {
      const isDropping = source !== null && "loserOf" in source;
      return (
        <p key={seat} class="bracket-empty">
          {source === null ? t("no opponent|Bye") : isDropping ? t("From the winners' side") : t("To be decided")}
        </p>
      );
    }
    const hasWon = match.state === "decided" && match.winner === player;
    const score =
      table?.result?.source === "walkover" ? null : table?.result?.score[table.players[0] === player ? 0 : 1];
    return (
      <p
        key={seat}
        class={hasWon ? "won" : match.loser === player ? "lost" : undefined}
        data-you={player === you || undefined}
        tabIndex={player === you ? -1 : undefined}
      >
        <span class="bracket-name">
          <EntrantName tournament={tournament} id={player} />
        </span>
        <b>{score}</b>
        {hasWon && <span class="visually-hidden">, {t("after a name|won")}</span>}
      </p>
    );
  });
  return (
    <div class="bracket-match">
      {seats}
      {table && !table.result && <small>{t("Table {number}", { number: table.place.table })}</small>}
    </div>
  );
}

/** How many columns fit side by side in an element. */
function useColumnsThatFit(): readonly [RefObject<HTMLElement | null>, number] {
  const ref = useRef<HTMLElement>(null);
  const [count, setCount] = useState(LEAST_COLUMNS);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = (): void => {
      const columnPx = COLUMN_EM * Number.parseFloat(getComputedStyle(element).fontSize);
      setCount(Math.max(LEAST_COLUMNS, Math.floor(element.clientWidth / columnPx)));
    };
    measure();
    // In the next frame, since a change of size within the observer's own call is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, count];
}

/** It turns by columns and never scrolls sideways, so it is only as tall as the first column shown. */
function Tree({ tree, ...props }: PartProps & { readonly tree: BracketTree }): VNode {
  const { title, columns } = tree;
  const [ref, count] = useColumnsThatFit();
  const [chosen, choose] = useState<number | null>(null);
  const last = Math.max(0, columns.length - count);
  const current = currentColumn(tree);
  const short = columns.findIndex(({ rows }) => rows.length <= MOST_PAST_ROWS);
  const first = Math.min(chosen ?? Math.min(current, Math.max(short, current + 2 - count)), last);
  const shown = columns.slice(first, first + count);
  const own = columns.findLastIndex(({ rows }) => rows.some((match) => match?.players.includes(props.you ?? "")));
  const isTall = (shown[0]?.rows.length ?? 0) > MOST_PAST_ROWS;
  const find = (): void => {
    choose(own);
    requestAnimationFrame(() => ref.current?.querySelector<HTMLElement>("[data-latest] [data-you]")?.focus());
  };
  const turn = (label: string, to: number): VNode => {
    const isPossible = to >= 0 && to <= last;
    // Not `disabled`, which would drop the focus at either end.
    return (
      <button type="button" class="button small" aria-disabled={!isPossible} onClick={() => isPossible && choose(to)}>
        {label}
      </button>
    );
  };
  return (
    <section ref={ref} class="bracket-tree" aria-label={title}>
      <div class="bracket-heading">
        <h3>{title}</h3>
        {last > 0 && !props.still && (
          <>
            {turn(t("column of a bracket|Earlier"), first - 1)}
            {turn(t("column of a bracket|Later"), first + 1)}
          </>
        )}
      </div>
      {own !== -1 && isTall && !props.still && (
        <button type="button" class="button small bracket-find" onClick={find}>
          {t("Find my match")}
        </button>
      )}
      <div class="bracket-columns">
        {shown.map(({ title: heading, rows }, index) => (
          <div
            key={first + index}
            class="bracket-column"
            data-latest={first + index === own || undefined}
            data-merges={rows.length > (shown[index + 1]?.rows.length ?? rows.length) || undefined}
          >
            <h4 class="caption">{heading}</h4>
            <ol>
              {rows.map((match, row) => (
                <li key={row} aria-hidden={match ? undefined : true}>
                  {match && <Match {...props} match={match} />}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

/** Nothing until a bracket has begun. Its size follows the font's. */
export function BracketView(props: BracketViewProps): VNode | null {
  const { tournament } = props;
  const { trees, tables } = useMemo(() => {
    const bracket = bracketOf(tournament);
    const byMatch = new Map(tablesOf(tournament, "bracket").map((table) => [table.match, table]));
    return { trees: bracket && treesOf(bracket), tables: byMatch };
  }, [tournament]);
  return (
    trees && (
      <div class="bracket">
        {(props.trees ?? trees).map((tree, index) => (
          <Tree key={index} {...props} tables={tables} tree={tree} />
        ))}
      </div>
    )
  );
}
