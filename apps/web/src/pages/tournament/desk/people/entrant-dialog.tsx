import { type Entrant, isOrganiser, type TournamentRequest, takesEntries } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readCount } from "../../../../game/tournament-settings/typed-time";
import { Confirm } from "../../../../ui/confirm";
import { type Closable, Dialog } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import type { DeskProps } from "../parts/desk-props";
import { nameIn } from "../parts/names";
import { NumberField, Prompt } from "../parts/prompt";
import { useRequest } from "../parts/use-request";

export function EntrantDialog({ live, entrant, onClose }: DeskProps & Closable & { readonly entrant: Entrant }): VNode {
  const { tournament } = live;
  const { entrants, stages, settings, finishedAt, draft } = tournament;
  const { id, guest, out, botLevel } = entrant;
  const { send, problem } = useRequest(live);
  const [asking, setAsking] = useState<"withdraw" | "appoint" | "seed" | null>(null);
  const name = nameIn(tournament, id);
  const back = (): void => setAsking(null);

  if (asking === "seed") {
    const read = (typed: (name: string) => string): TournamentRequest | string => {
      const place = readCount(typed("place"), 1, entrants.length);
      return place === null ? `Type a place from 1 to ${entrants.length}.` : { type: "seed", entrant: id, place };
    };
    return (
      <Prompt live={live} title={`Seed ${name}`} verb="Move" read={read} onClose={onClose}>
        <NumberField name="place" label="Place in the list" usual={String(entrants.indexOf(entrant) + 1)} />
        {draft && <p class="muted">You will have to pair again.</p>}
      </Prompt>
    );
  }
  const option = (label: string, note: string, press: () => void): VNode => (
    <>
      <button type="button" class="button" onClick={press}>
        {label}
      </button>
      <p class="muted">{note}</p>
    </>
  );
  const canReturn = finishedAt === null && (!out?.isFinal || takesEntries(tournament));
  const isForGoodSoon = settings.format !== "swiss" ? stages.length > 0 : !takesEntries(tournament);
  return (
    <>
      <Dialog title={name} class="desk-dialog" onClose={onClose}>
        <div class="desk-options">
          {stages.length === 0 &&
            settings.seeding === "hand" &&
            option("Move to a place", "The first in the list is the top seed.", () => setAsking("seed"))}
          {botLevel === null &&
            !isOrganiser(tournament, guest) &&
            option("Name as organiser", "They get this desk, and can still play.", () => setAsking("appoint"))}
          {!out && finishedAt === null && option("Take out", "They are not paired again.", () => setAsking("withdraw"))}
          {out &&
            canReturn &&
            option("Let back in", "They are in the next pairing.", () =>
              send({ type: "rejoin", entrant: id }, onClose),
            )}
          {!canReturn && <p class="muted">It is too late to change whether they play.</p>}
          <Problem text={problem} />
        </div>
      </Dialog>
      {asking === "withdraw" && (
        <Confirm
          title={`Take ${name} out?`}
          loss={`Their results stand, and a match in play goes on. You can let them back in ${isForGoodSoon ? "only until the next pairing" : "while entry is open"}.`}
          verb="Take out"
          onConfirm={() => send({ type: "withdraw", entrant: id }, onClose)}
          onClose={back}
        />
      )}
      {asking === "appoint" && (
        <Confirm
          title={`Make ${name} an organiser?`}
          loss="They can do all that you can: see the pairs, change results, and dismiss you."
          verb="Make organiser"
          onConfirm={() => send({ type: "appoint", entrant: id }, onClose)}
          onClose={back}
        />
      )}
    </>
  );
}
