import type { VNode } from "preact";
import { logText } from "../../../game/tournament/log-text";
import { locale, t } from "../../../ui/words";
import { LongList } from "./long-list";
import type { ListProps } from "./props";

/** The latest first, with times by the clock of this device. It is never the first list shown, so no server renders it. */
export function LogList({ live: { tournament, session } }: ListProps): VNode {
  if (tournament.log.length === 0)
    return <p class="muted">{t("What organisers do will be listed here, for all to read.")}</p>;
  const time = new Intl.DateTimeFormat(locale(), { timeStyle: "short" });
  const offsetMs = Date.now() - session.relayTimeAt(performance.now());
  const lines = tournament.log.map((line, index) => ({ index, at: line.at, text: logText(line) })).reverse();
  return (
    <LongList items={lines} textOf={({ text }) => text}>
      {(shown) => (
        <ol class="log-list">
          {shown.map(({ index, at, text }) => (
            <li key={index}>
              <small>{time.format(at + offsetMs)}</small>
              <span>{text}</span>
            </li>
          ))}
        </ol>
      )}
    </LongList>
  );
}
