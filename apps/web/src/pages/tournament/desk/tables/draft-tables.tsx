import { type Draft, entrantOf } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { LongList } from "../parts/long-list";
import { nameIn, versus } from "../parts/names";
import { useRequest } from "../parts/use-request";

type Two = readonly [string, string];

interface DraftProps extends DeskProps {
  readonly draft: Draft;
}

function meet({ pairings }: Draft, two: Two): boolean {
  return pairings.some(({ players }) => two.every((id) => players.includes(id)));
}

function TwoDialog({ live, draft, two, onClose }: DraftProps & Closable & { readonly two: Two }): VNode {
  const { send, problem } = useRequest(live);
  const [swaps] = useState(draft.swaps.length);
  const [first = "", second = ""] = two.map((id) => nameIn(live.tournament, id));
  const needsPairing = meet(draft, two);
  const keepApart = (): void =>
    send(
      [{ type: "keepApart", players: two }, ...(needsPairing ? [{ type: "pair", again: true } as const] : [])],
      onClose,
    );
  return (
    <Dialog title={t("{first} and {second}", { first, second })} class="desk-dialog" onClose={onClose}>
      <div class="desk-options">
        <button
          type="button"
          class="button"
          autofocus
          onClick={() => send({ type: "swap", players: two, swaps }, onClose)}
        >
          {t("Swap them")}
        </button>
        <p class="muted">{t("Each takes the other's place. The log says so when the stage starts.")}</p>
        {draft.phase === "swiss" && (
          <>
            <button type="button" class="button" onClick={keepApart}>
              {t("Keep them apart")}
            </button>
            <p class="muted">
              {t("In every Swiss stage, if it can be done.")}
              {needsPairing &&
                ` ${draft.swaps.length > 0 ? t("This one is paired again, which undoes your swaps.") : t("This one is paired again.")}`}
            </p>
          </>
        )}
        <Problem text={problem} />
      </div>
    </Dialog>
  );
}

/** The pairs that only organisers see. Choosing two players offers what can be done with them. */
export function DraftTables({ live, draft }: DraftProps): VNode {
  const { tournament } = live;
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const isFirst = tournament.stages.length === 0;
  const canSwap = draft.phase === "swiss" || isFirst;
  const paired = new Set(draft.pairings.flatMap(({ players }) => players));
  const sittingOut = isFirst ? draft.field.filter((id) => !paired.has(id)) : [];
  const rows = [
    ...draft.pairings.map(({ players }, index) => ({ number: String(index + 1), players })),
    ...sittingOut.map((id) => ({ number: "", players: [id, null] as const })),
  ];
  const clashes = draft.phase === "swiss" ? (tournament.secrets?.apart.filter((two) => meet(draft, two)) ?? []) : [];

  const player = (id: string | null): VNode => {
    if (id === null) return <span class="muted">{t("no opponent|Bye")}</span>;
    const entrant = entrantOf(tournament, id);
    const name = (
      <span>
        <bdi translate={false}>{entrant?.name}</bdi>{" "}
        {entrant?.out && <small class="desk-trouble">{t("after a name|dropped out")}</small>}
      </span>
    );
    const isChosen = chosen.includes(id);
    const toggle = (): void => setChosen(isChosen ? [] : [...chosen, id]);
    return canSwap ? (
      <button type="button" class="button" aria-pressed={isChosen} onClick={toggle}>
        {name}
      </button>
    ) : (
      name
    );
  };
  const [first, second] = chosen;
  return (
    <>
      <p class="muted">
        {canSwap
          ? draft.phase === "swiss"
            ? t("Choose two players to swap them or keep them apart.")
            : t("Choose two players to swap them.")
          : t("These pairs follow from the bracket or the schedule.")}
      </p>
      {clashes.map((two) => (
        <p key={two.join()} class="desk-trouble">
          {t("{pair} is a pair that you keep apart. Swap one of them, or pair again.", {
            pair: versus(tournament, two),
          })}
        </p>
      ))}
      <LongList
        label={t("who plays whom|Pairs")}
        searchLabel={t("Search pairs")}
        items={rows}
        textOf={({ players }) => players.map((id) => (id ? nameIn(tournament, id) : t("no opponent|Bye"))).join()}
      >
        {({ number, players }) => (
          <li key={number || players[0]} class="desk-pair">
            <b class="desk-number">{number}</b>
            {player(players[0])}
            {player(players[1])}
          </li>
        )}
      </LongList>
      {first && second && <TwoDialog live={live} draft={draft} two={[first, second]} onClose={() => setChosen([])} />}
    </>
  );
}
