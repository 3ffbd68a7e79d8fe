import type { Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ImportButton } from "../../game/fumen/fumen-buttons";
import { fetchAhead } from "../../game/local/fetch-ahead";
import { Practice } from "../../game/local/practice";
import type { ReplayHeading } from "../../game/replay-file/heading";
import { type Loaded, type Loading, loadFile, loadStored } from "../../game/replay-file/load";
import { GameFrame } from "../../game/shell/game-frame";
import { BlockText } from "../../game/shell/wordmark";
import { useUrls } from "../../game/site/site";
import { Viewer } from "../../game/viewer/viewer";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";

/** Takes a file dropped anywhere on the page. Returns whether one is being held over it. */
function useDroppedFile(onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes(t("Files"))) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, listen, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return hovering;
}

function FilePicker({
  class: className,
  onFile,
}: {
  readonly class: string;
  readonly onFile: (file: File) => void;
}): VNode {
  const field = useRef<HTMLInputElement>(null);
  const choose = (): void => {
    const input = field.current as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  // A file may have been chosen before the script ran.
  useLayoutEffect(choose, []);
  return (
    <label class={`button file-picker ${className}`}>
      {t("Open a replay file")}
      <input ref={field} type="file" class="visually-hidden" onChange={choose} />
    </label>
  );
}

export interface ReplayData {
  /** Of a stored replay, or null for a page that asks for a file. */
  readonly id: string | null;
  readonly heading?: ReplayHeading;
}

export function ReplayPage({ page }: { readonly page: ReplayData }): VNode {
  const urls = useUrls();
  const [shown, setShown] = useState<(Loaded & { readonly key: number }) | null>(null);
  const [problem, setProblem] = useState("");
  const [practice, setPractice] = useState<Start | null>(null);

  // A bad file leaves the replay that was playing where it is.
  const show = (loading: Loading): void => {
    setProblem("problem" in loading ? loading.problem : "");
    if ("problem" in loading) return;
    setShown((former) => ({ ...loading, key: (former?.key ?? 0) + 1 }));
    setPractice(null);
  };
  const openFile = async (file: File): Promise<void> => {
    const loading = await loadFile(file);
    show(loading);
    // The address must not go on naming a replay that is no longer the one shown.
    if (!("problem" in loading)) history.replaceState(history.state, "", urls.replay());
  };
  const hovering = useDroppedFile(openFile);
  useLayoutEffect(() => {
    fetchAhead();
    if (page.id) void loadStored(urls.replayFile(page.id)).then(show);
  }, []);

  return (
    <GameFrame fill class={hovering ? "replay-page hovering" : "replay-page"}>
      {practice && <Practice start={practice} onClose={() => setPractice(null)} />}
      {shown && (
        <Viewer key={shown.key} replay={shown.replay} seekable={shown.seekable}>
          <FilePicker class="small quiet" onFile={openFile} />
        </Viewer>
      )}
      {shown && problem && (
        <div class="notice">
          <Problem text={problem} />
          <button type="button" class="button small" onClick={() => setProblem("")}>
            {t("Dismiss")}
          </button>
        </div>
      )}
      {!shown && !practice && (
        <div class="drop-zone">
          <BlockText text="DROP" />
          <h1>{page.id && !problem ? t("Loading the replay…") : t("Watch a replay")}</h1>
          <p class="muted">
            {t("Drop a .sdr or .json file here. It is checked and played in your browser, and goes nowhere else.")}
          </p>
          <Problem text={problem} />
          <FilePicker class="primary" onFile={openFile} />
          <ImportButton onStart={setPractice} />
        </div>
      )}
    </GameFrame>
  );
}
