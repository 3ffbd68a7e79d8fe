import type { Board, Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/words";

const ImportDialog = lazy(async () => (await import("./fumen-dialogs")).ImportDialog);
const ExportDialog = lazy(async () => (await import("./fumen-dialogs")).ExportDialog);

export function ImportButton({ onStart }: { readonly onStart: (start: Start) => void }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setOpen(true)}>
        {t("Practise from a fumen")}
      </button>
      {open && <ImportDialog onStart={onStart} onClose={() => setOpen(false)} />}
    </>
  );
}

interface ExportButtonProps {
  readonly board: Board;
  readonly class: string;
  readonly onOpen?: () => void;
}

export function ExportButton({ board, class: className, onOpen }: ExportButtonProps): VNode {
  const [exported, setExported] = useState<Board | null>(null);
  const open = (): void => {
    onOpen?.();
    setExported(board);
  };
  return (
    <>
      <button type="button" class={className} onClick={open}>
        {t("Export as a fumen")}
      </button>
      {exported && <ExportDialog board={exported} onClose={() => setExported(null)} />}
    </>
  );
}
