import type { Entrant } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { Dialog } from "../../../ui/dialog";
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
  const loss = `You will not be paired again. You can undo this until the next stage is paired.${hasTable ? " Your present match still counts." : ""}`;
  return (
    <div class="entry-options">
      <p class="muted">
        Entered as <bdi translate={false}>{entrant.name}</bdi>
      </p>
      {live.tournament.stages.length === 0 && (
        <button type="button" class="button small quiet" onClick={() => setRenaming(true)}>
          Change name
        </button>
      )}
      <RequestButton
        live={live}
        class="button small quiet"
        label="Drop out"
        request={{ type: "withdraw" }}
        question={{ title: "Drop out of the tournament?", loss, keep: "Stay in" }}
      />
      {isRenaming && (
        <Dialog title="Change name" onClose={close}>
          <NameForm live={live} name={entrant.name} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
