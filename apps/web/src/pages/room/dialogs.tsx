import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ownName } from "../../game/room/wording";
import { type Closable, Dialog } from "../../ui/dialog";
import { t } from "../../ui/words";
import { useRoom } from "./access/room-context";
import { useAsk } from "./access/use-ask";
import { Invite } from "./invite/invite";

export function InviteDialog({ onClose }: Closable): VNode {
  return (
    <Dialog title={t("Invite people")} onClose={onClose}>
      <Invite />
    </Dialog>
  );
}

export function RenameDialog({ onClose }: Closable): VNode {
  const { session, view } = useRoom();
  const [name, setName] = useState("");
  const [ask, problem] = useAsk(session);
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await ask({ type: "rename", name })) onClose();
  };
  return (
    <Dialog title={t("Change name")} onClose={onClose}>
      <form class="column" onSubmit={rename}>
        <label class="field">
          {t("New name")}
          <input
            value={name}
            placeholder={ownName(view)}
            autocomplete="nickname"
            autofocus
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {problem}
        <button type="submit" class="button primary">
          {t("Save")}
        </button>
      </form>
    </Dialog>
  );
}
