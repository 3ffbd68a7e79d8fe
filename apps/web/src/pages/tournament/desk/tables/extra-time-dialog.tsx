import { formatCountdown } from "@shadowdrop/clock";
import { extraTimeWith, isOpen, type TablePlace, type TournamentRequest, tableAt } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readTime } from "../../../../game/tournament-settings/typed-time";
import type { Closable } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { versus } from "../parts/names";
import { NumberField, Prompt } from "../parts/prompt";
import { useRequest } from "../parts/use-request";

const RANGE = { leastMs: 1000, mostMs: 3_600_000 };

export function ExtraTimeDialog({
  live,
  place,
  onClose,
}: DeskProps & Closable & { readonly place: TablePlace }): VNode | null {
  const { tournament, session } = live;
  const { send, problem } = useRequest(live);
  const stage = tournament.stages[place.stage - 1];
  const table = tableAt(tournament, place);
  // Added to as it was first seen, so that two organisers, or one who tries twice, give it once.
  const [seen] = useState(table);
  if (!stage || !table || !seen) return null;

  const giving = (ms: number): TournamentRequest => ({ type: "extraTime", table: place.table, ms });
  const read = (typed: string): TournamentRequest | string => {
    if (!isOpen(table)) return t("That match is over.");
    const ms = readTime(typed, RANGE);
    if (typeof ms === "string") return ms;
    return giving(extraTimeWith(stage, seen, ms ?? 0, session.relayTimeAt(performance.now())));
  };
  return (
    <Prompt
      live={live}
      title={t("Extra time, table {number}", { number: place.table })}
      verb={t("Give time")}
      read={(typed) => read(typed("time"))}
      onClose={onClose}
    >
      <p class="muted">{versus(tournament, table.players)}</p>
      <NumberField name="time" label={t("Minutes to add")} usual="2" />
      {isOpen(table) && Boolean(table.extraMs) && (
        <button type="button" class="button small" onClick={() => send(giving(0), onClose)}>
          {t("Take back the {time} given", { time: formatCountdown(table.extraMs ?? 0) })}
        </button>
      )}
      <Problem text={problem} />
    </Prompt>
  );
}
