import type { Board, Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { type Closable, Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { fumenLink, parseFumen } from "./fumen";

export function ImportDialog({ onStart, onClose }: Closable & { readonly onStart: (start: Start) => void }): VNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const problemId = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    const parsed = parseFumen(text);
    if (parsed.ok) onStart(parsed.start);
    else setProblem(parsed.problem);
  };
  return (
    <Dialog title={t("Practise from a fumen")} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        <label class="field">
          {t("Fumen or link")}
          <input
            autofocus
            spellcheck={false}
            placeholder="v115@…"
            value={text}
            aria-invalid={problem !== ""}
            aria-describedby={problemId}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Problem id={problemId} text={problem} />
        <button type="submit" class="button primary">
          {t("Start practising")}
        </button>
      </form>
    </Dialog>
  );
}

export function ExportDialog({ board, onClose }: Closable & { readonly board: Board }): VNode {
  const link = fumenLink(board);
  return (
    <Dialog title={t("This position as a fumen")} onClose={onClose}>
      <div class="column">
        <label class="field">
          {t("Fumen link")}
          <input autofocus readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <a class="button primary" href={link} target="_blank" rel="noreferrer">
          {t("Open in the fumen editor")}
        </a>
      </div>
    </Dialog>
  );
}
