import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon";
import { t } from "./words";

export interface Closable {
  /** Called for Escape and the close button. Stop rendering the dialog to close it. */
  readonly onClose: () => void;
}

interface DialogProps extends Closable {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. Focus starts on an `autofocus` child and returns afterwards. */
export function Dialog({ title, onClose, class: className = "", children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // Unmounting closes it too, and that late event must not close whatever has taken its place.
  const closed = (): void => {
    if (ref.current) onClose();
  };
  return (
    <dialog ref={ref} class={`dialog ${className}`} aria-labelledby={titleId} onClose={closed}>
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton label={t("Close")} path="M6 6l12 12M18 6L6 18" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
