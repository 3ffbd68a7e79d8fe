import { type Entrant, isOrganiser, type TournamentRequest, takesEntries } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readCount } from "../../../../game/tournament-settings/typed-time";
import { Confirm } from "../../../../ui/confirm";
import { type Closable, Dialog } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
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
      return place === null
        ? t("Type a place from 1 to {most}.", { most: entrants.length })
        : { type: "seed", entrant: id, place };
    };
    return (
      <Prompt
        live={live}
        title={t("give a place in the seeding|Seed {name}", { name })}
        verb={t("verb|Move")}
        read={read}
        onClose={onClose}
      >
        <NumberField name="place" label={t("Place in the list")} usual={String(entrants.indexOf(entrant) + 1)} />
        {draft && <p class="muted">{t("You will have to pair again.")}</p>}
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
            option(t("Move to a place"), t("The first in the list is the top seed."), () => setAsking("seed"))}
          {botLevel === null &&
            !isOrganiser(tournament, guest) &&
            option(t("Name as organiser"), t("They get this desk, and can still play."), () => setAsking("appoint"))}
          {!out &&
            finishedAt === null &&
            option(t("Take out"), t("They are not paired again."), () => setAsking("withdraw"))}
          {out &&
            canReturn &&
            option(t("Let back in"), t("They are in the next pairing."), () =>
              send({ type: "rejoin", entrant: id }, onClose),
            )}
          {!canReturn && <p class="muted">{t("It is too late to change whether they play.")}</p>}
          <Problem text={problem} />
        </div>
      </Dialog>
      {asking === "withdraw" && (
        <Confirm
          title={t("Take {name} out?", { name })}
          loss={
            isForGoodSoon
              ? t(
                  "Their results stand, and a match in play goes on. You can let them back in only until the next pairing.",
                )
              : t("Their results stand, and a match in play goes on. You can let them back in while entry is open.")
          }
          verb={t("Take out")}
          onConfirm={() => send({ type: "withdraw", entrant: id }, onClose)}
          onClose={back}
        />
      )}
      {asking === "appoint" && (
        <Confirm
          title={t("Make {name} an organiser?", { name })}
          loss={t("They can do all that you can: see the pairs, change results, and dismiss you.")}
          verb={t("Make organiser")}
          onConfirm={() => send({ type: "appoint", entrant: id }, onClose)}
          onClose={back}
        />
      )}
    </>
  );
}
