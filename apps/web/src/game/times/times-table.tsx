import type { ChallengeBoard } from "@shadowdrop/protocol";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../ui/words";
import { PlayerLink } from "../players/player-link";
import { useUrls } from "../site/site";
import { printTime } from "./wording";

export interface TimesRow {
  readonly rank: number;
  readonly player: string | null;
  readonly name: string;
  /** A time or a score, as it is shown. It leads to the replay. */
  readonly mark: string;
  readonly run: string;
  readonly tries: number | null;
  readonly isOwn: boolean;
  readonly extra?: ComponentChildren;
}

/** The best entries, and below them the viewer's own and the one above it if they are further down. */
export function rowsOf({ entries, own }: ChallengeBoard): TimesRow[] {
  const below = own.entry ? [own.above, own.entry] : [];
  return [...entries, ...below.flatMap((entry) => (entry && entry.rank > entries.length ? entry : []))].map(
    (entry) => ({ ...entry, mark: printTime(entry.timeMs), isOwn: entry.player === own.entry?.player }),
  );
}

interface TimesTableProps {
  readonly label: string;
  readonly rows: readonly TimesRow[];
  readonly markName?: string;
  /** The heading, for screen readers, of the rows' `extra`. */
  readonly extraName?: string;
}

export function TimesTable({ label, rows, markName = t("duration of a run|Time"), extraName }: TimesTableProps): VNode {
  const urls = useUrls();
  return (
    <table class="best-players times" aria-label={label}>
      <thead>
        <tr class="caption">
          <th scope="col">{t("Rank")}</th>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{markName}</th>
          <th scope="col" class="tries">
            {t("number of attempts|Tries")}
          </th>
          {extraName && (
            <th scope="col">
              <span class="visually-hidden">{extraName}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, player, name, mark, run, tries, isOwn, extra }) => (
          <tr key={player ?? run} aria-current={isOwn || undefined}>
            <td>
              <b>{rank}</b>
            </td>
            <th scope="row">
              <PlayerLink id={player} name={name} /> {isOwn && <small>{t("after a name|you")}</small>}
            </th>
            <td>
              <a
                href={urls.replay(run)}
                aria-label={t("{result}, watch the replay", { result: mark })}
                title={t("Watch the replay")}
              >
                {mark}
              </a>
            </td>
            <td class="tries muted">{tries}</td>
            {extraName && <td>{extra}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
