import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type Closable, Dialog } from "./dialog";
import { t } from "./words";

interface ConfirmProps extends Closable {
  /** The question, such as "Leave the room?". */
  readonly title: string;
  /** One line on what would be lost. */
  readonly loss: string;
  /** The label of the button that goes ahead. */
  readonly verb: string;
  /** The label of the button that changes nothing. */
  readonly keep?: string;
  /** Called after `onClose`, which every answer calls. */
  readonly onConfirm: () => void;
}

/** Asks before something is destroyed. The safe answer has the focus, so a stray Enter or Space loses nothing. */
export function Confirm({ title, loss, verb, keep = t("Cancel"), onConfirm, onClose }: ConfirmProps): VNode {
  const lossId = useId();
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} class="confirm" onClose={onClose}>
      <p id={lossId} class="muted">
        {loss}
      </p>
      <div class="confirm-answers">
        <button type="button" class="button primary" autofocus aria-describedby={lossId} onClick={onClose}>
          {keep}
        </button>
        <button type="button" class="button confirm-verb" aria-describedby={lossId} onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
