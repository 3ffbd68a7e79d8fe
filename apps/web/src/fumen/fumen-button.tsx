import type { Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../ui/lazy";

const ImportDialog = lazy(async () => (await import("./fumen-dialogs")).ImportDialog);

export function FumenButton({ onStart }: { readonly onStart: (start: Start) => void }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setOpen(true)}>
        Practise from a fumen
      </button>
      {open && <ImportDialog onStart={onStart} onClose={() => setOpen(false)} />}
    </>
  );
}
