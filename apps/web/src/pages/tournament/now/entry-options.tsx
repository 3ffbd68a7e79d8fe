import type { Entrant } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { Dialog } from "../../../ui/dialog";
import { rich, t } from "../../../ui/words";
import { NameForm } from "./name-form";
import { RequestButton } from "./request-button";

interface EntryOptionsProps {
  readonly live: LiveTournament;
  readonly entrant: Entrant;
  readonly hasTable: boolean;
}

/** Whom a guest plays as, and the way out. It keeps away from the card above, whose button is pressed in a hurry. */
export function EntryOptions({ live, entrant, hasTable }: EntryOptionsProps): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const close = (): void => setRenaming(false);
  const unpaired = t("You will not be paired again. You can undo this until the next stage is paired.");
  const loss = hasTable ? `${unpaired} ${t("Your present match still counts.")}` : unpaired;
  return (
    <div class="entry-options">
      <p class="muted">{rich("Entered as {name}", { name: <bdi translate={false}>{entrant.name}</bdi> })}</p>
      {live.tournament.stages.length === 0 && (
        <button type="button" class="button small quiet" onClick={() => setRenaming(true)}>
          {t("Change name")}
        </button>
      )}
      <RequestButton
        live={live}
        class="button small quiet"
        label={t("Drop out")}
        request={{ type: "withdraw" }}
        question={{ title: t("Drop out of the tournament?"), loss, keep: t("Stay in") }}
      />
      {isRenaming && (
        <Dialog title={t("Change name")} onClose={close}>
          <NameForm live={live} name={entrant.name} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
