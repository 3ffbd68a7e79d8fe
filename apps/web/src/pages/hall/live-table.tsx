import { openRoom } from "@shadowdrop/client";
import { SEATS } from "@shadowdrop/engine";
import type { Table, TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Well } from "../../game/board/well";
import type { SessionProps } from "../../game/room/use-session";
import { useWatchedBoards } from "../../game/room/use-watched-boards";
import { onlyBoardsMoved } from "../../game/room/view-change";
import { useUrls } from "../../game/site/site";
import { tabToken } from "../../game/site/tab-guest";
import { EntrantName, nameOf } from "../../game/tournament/names";
import { t } from "../../ui/words";

/** A watch-only session, which never counts as its guest's being at the table, for as long as the caller is mounted. */
function useWatching(code: string): SessionProps | null {
  const path = useUrls().room(code);
  const [watching, setWatching] = useState<SessionProps | null>(null);
  useEffect(() => {
    const session = openRoom(location.origin + path, { watchOnly: true, token: tabToken() });
    let shown = session.view;
    const unsubscribe = session.subscribe((view) => {
      if (onlyBoardsMoved(shown, view)) return;
      shown = view;
      setWatching({ session, view });
    });
    return () => {
      unsubscribe();
      session.close();
    };
  }, [path]);
  return watching;
}

/** It alone renders each frame. */
function Wells({ watching, names }: { readonly watching: SessionProps; readonly names: readonly string[] }): VNode {
  const { boards, count } = useWatchedBoards(watching);
  return (
    <div class="hall-wells">
      {SEATS.map((seat) => (
        <Well key={seat} board={boards?.[seat] ?? null} label={t("Board of {name}", { name: names[seat] ?? "" })} />
      ))}
      {count !== null && (
        <b key={count} class="countdown">
          {count}
        </b>
      )}
    </div>
  );
}

interface LiveTableProps {
  readonly tournament: TournamentState;
  readonly number: number;
  readonly table: Table;
  /** One that is not yet shown only connects. */
  readonly isShown: boolean;
}

export function LiveTable({ tournament, number, table, isShown }: LiveTableProps): VNode | null {
  const watching = useWatching(table.room as string);
  if (!isShown) return null;
  const { players, result } = table;
  const score = (result?.score ?? watching?.view.room?.match?.wins ?? [0, 0]).join("–");
  return (
    <section class="hall-table" aria-label={t("Table {number}", { number })}>
      <h2>
        {t("Table {number}", { number })} <b>{result ? t("Ended {score}", { score }) : score}</b>
      </h2>
      <div class="hall-players">
        {SEATS.map((seat) => (
          <p key={seat} class={result?.winner === seat ? "won" : undefined}>
            <EntrantName tournament={tournament} id={players[seat]} />
          </p>
        ))}
      </div>
      {watching && <Wells watching={watching} names={players.map((id) => nameOf(tournament, id))} />}
    </section>
  );
}
