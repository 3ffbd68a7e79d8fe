import {
  type Entrant,
  isOrganiser,
  type TournamentRequest,
  type TournamentState,
  takesEntries,
} from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../../../ui/icon";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { LongList } from "../parts/long-list";
import { BotsDialog } from "./bots-dialog";
import { EntrantDialog } from "./entrant-dialog";

const ICONS = { up: "M6 15l6-6 6 6", down: "M6 9l6 6 6-6", more: "M5 11.5v1M12 11.5v1M19 11.5v1" } as const;

function stateOf(tournament: TournamentState, { out, isCheckedIn, guest, rating }: Entrant): string {
  const causes = { withdrew: t("Dropped out"), missed: t("Out: missed two matches"), removed: t("Taken out") };
  return [
    out ? causes[out.cause] : isCheckedIn ? t("Checked in") : t("Not checked in"),
    ...(rating === null ? [] : [t("rated {rating}", { rating: String(Math.round(rating)) })]),
    ...(isOrganiser(tournament, guest) ? [t("organiser")] : []),
  ].join(" · ");
}

export function EntrantsPanel({ live }: DeskProps): VNode {
  const { tournament } = live;
  const { entrants, stages, settings, draft } = tournament;
  const [isFilling, setIsFilling] = useState(false);
  const [openedId, setOpenedId] = useState<string | null>(null);
  const [onlyAwaited, setOnlyAwaited] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  // Several can be on their way, so that a quick run down the list loses none.
  const send = async (request: TournamentRequest): Promise<void> =>
    setProblem((await live.ask(request))?.message ?? null);
  const opened = entrants.find(({ id }) => id === openedId);
  const isOpen = takesEntries(tournament);
  const isSeeding = stages.length === 0 && settings.seeding === "hand" && tournament.finishedAt === null;
  const awaited = entrants.filter(({ isCheckedIn, out }) => !isCheckedIn && !out);

  const show = (entrant: Entrant): VNode => {
    const { id, name } = entrant;
    const place = entrants.indexOf(entrant) + 1;
    const isAwaited = awaited.includes(entrant);
    const move = (to: number): void => {
      if (to >= 1 && to <= entrants.length) send({ type: "seed", entrant: id, place: to });
    };
    return (
      <li key={id} class="desk-person">
        {isSeeding && <b class="desk-number">{place}</b>}
        <p class={entrant.out ? "muted" : undefined}>
          <bdi translate={false}>{name}</bdi>
          <small class={isAwaited ? "desk-trouble" : "muted"}>{stateOf(tournament, entrant)}</small>
        </p>
        <div class="desk-buttons">
          {isAwaited && isOpen && (
            <button
              type="button"
              class="button small"
              aria-label={t("Check in {name}", { name })}
              onClick={() => send({ type: "checkIn", entrant: id })}
            >
              {t("verb|Check in")}
            </button>
          )}
          {isSeeding && !draft && (
            <IconButton label={t("Move {name} up", { name })} path={ICONS.up} onClick={() => move(place - 1)} />
          )}
          {isSeeding && !draft && (
            <IconButton label={t("Move {name} down", { name })} path={ICONS.down} onClick={() => move(place + 1)} />
          )}
          <IconButton label={t("More for {name}", { name })} path={ICONS.more} onClick={() => setOpenedId(id)} />
        </div>
      </li>
    );
  };
  return (
    <>
      {isOpen && (
        <div class="row">
          <button type="button" class="button small" onClick={() => setIsFilling(true)}>
            {t("Fill with bots")}
          </button>
          {entrants.length > 0 && (
            <button
              type="button"
              class="button small"
              aria-pressed={onlyAwaited}
              onClick={() => setOnlyAwaited(!onlyAwaited)}
            >
              {t("Not checked in: {count}", { count: awaited.length })}
            </button>
          )}
        </div>
      )}
      <Problem text={problem} />
      {entrants.length === 0 && (
        <p class="muted">{t("Nobody has entered yet. Share the link, or rehearse with bots.")}</p>
      )}
      <LongList
        label={t("Entrants")}
        searchLabel={t("Search entrants")}
        items={onlyAwaited && isOpen ? awaited : entrants}
        textOf={({ name }) => name}
      >
        {show}
      </LongList>
      {isFilling && <BotsDialog live={live} onClose={() => setIsFilling(false)} />}
      {opened && <EntrantDialog live={live} entrant={opened} onClose={() => setOpenedId(null)} />}
    </>
  );
}
