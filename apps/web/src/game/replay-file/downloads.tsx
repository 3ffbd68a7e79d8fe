import { encodeBinary, encodeText, REPLAY_EXTENSIONS, type Replay, type ReplayForm } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { saveFile } from "../../ui/save-file";
import { t } from "../../ui/words";

function download(replay: Replay, form: ReplayForm): void {
  const name = `shadowdrop-${replay.date?.slice(0, 19).replace(/\D/g, "-") ?? replay.seed}${REPLAY_EXTENSIONS[form]}`;
  if (form === "text") saveFile(name, "application/json", encodeText(replay));
  else saveFile(name, "application/octet-stream", new Uint8Array(encodeBinary(replay)));
}

export function Downloads({ replay }: { readonly replay: Replay }): VNode {
  return (
    <div class="downloads">
      <span class="muted">{t("Download replay")}</span>
      {(["binary", "text"] as const).map((form) => (
        <button
          key={form}
          type="button"
          class="button small"
          aria-label={t("Download replay as {form, select, text {text} other {compact}} {extension}", {
            form,
            extension: REPLAY_EXTENSIONS[form],
          })}
          title={form === "text" ? t("The text form") : t("The compact form")}
          onClick={() => download(replay, form)}
        >
          {REPLAY_EXTENSIONS[form]}
        </button>
      ))}
    </div>
  );
}
