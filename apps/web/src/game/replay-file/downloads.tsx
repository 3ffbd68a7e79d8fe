import { encodeBinary, encodeText, REPLAY_EXTENSIONS, type Replay, type ReplayForm } from "@shadowdrop/replay";
import type { VNode } from "preact";

const FORM_NAMES: Readonly<Record<ReplayForm, string>> = { binary: "compact", text: "text" };

/** Long enough for any browser to have begun the download. */
const URL_LIFETIME_MS = 60_000;

function download(replay: Replay, form: ReplayForm): void {
  const content = form === "text" ? encodeText(replay) : new Uint8Array(encodeBinary(replay));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content], { type: form === "text" ? "application/json" : "application/octet-stream" }),
  );
  link.download = `shadowdrop-${replay.date?.slice(0, 19).replace(/\D/g, "-") ?? replay.seed}${REPLAY_EXTENSIONS[form]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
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
