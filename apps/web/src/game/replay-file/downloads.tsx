import { encodeBinary, encodeText, REPLAY_EXTENSIONS, type Replay, type ReplayForm } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { saveFile } from "../../ui/save-file";

const FORM_NAMES: Readonly<Record<ReplayForm, string>> = { binary: "compact", text: "text" };

function download(replay: Replay, form: ReplayForm): void {
  const name = `shadowdrop-${replay.date?.slice(0, 19).replace(/\D/g, "-") ?? replay.seed}${REPLAY_EXTENSIONS[form]}`;
  if (form === "text") saveFile(name, "application/json", encodeText(replay));
  else saveFile(name, "application/octet-stream", new Uint8Array(encodeBinary(replay)));
}

export function Downloads({ replay }: { readonly replay: Replay }): VNode {
  return (
    <div class="downloads">
      <span class="muted">Download replay</span>
      {(["binary", "text"] as const).map((form) => (
        <button
          key={form}
          type="button"
          class="button small"
          aria-label={`Download replay as ${FORM_NAMES[form]} ${REPLAY_EXTENSIONS[form]}`}
          title={`The ${FORM_NAMES[form]} form`}
          onClick={() => download(replay, form)}
        >
          {REPLAY_EXTENSIONS[form]}
        </button>
      ))}
    </div>
  );
}
