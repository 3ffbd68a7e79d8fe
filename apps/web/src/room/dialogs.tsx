import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { Invite } from "./invite";
import { useRoom } from "./room-context";

interface Closable {
  readonly onClose: () => void;
}

export function InviteDialog({ onClose }: Closable): VNode {
  return (
    <Dialog title="Invite people" onClose={onClose}>
      <Invite />
    </Dialog>
  );
}

export function RenameDialog({ onClose }: Closable): VNode {
  const { session, view } = useRoom();
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    const refusal = await session.request({ type: "rename", name });
    if (refusal) setProblem(refusal.message);
    else onClose();
  };
  return (
    <Dialog title="Change name" onClose={onClose}>
      <form class="column" onSubmit={rename}>
        <label class="field">
          New name
          <input
            value={name}
            placeholder={view.room?.members.find(({ id }) => id === view.guest?.id)?.name}
            autocomplete="nickname"
            autofocus
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="button primary">
          Save
        </button>
      </form>
    </Dialog>
  );
}
