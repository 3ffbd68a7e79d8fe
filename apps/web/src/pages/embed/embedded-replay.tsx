import { createElement, type VNode } from "preact";
import type { ReplayHeading } from "../../game/replay-file/heading";
import { useSite, useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

export interface EmbedData {
  readonly id: string;
  readonly heading: ReplayHeading | null;
}

/** A replay for a frame. Only the server renders this, and the element's own script does the rest. */
export function EmbeddedReplay({ page }: { readonly page: EmbedData }): VNode {
  const attributes = {
    src: useUrls().replayFile(page.id),
    autoplay: useSite().display?.autoplay,
    "text-play": t("playback|Play"),
    "text-pause": t("Pause"),
    "text-position": t("Position"),
    // The element fills these in.
    "text-player": t("Player {number}", { number: "{number}" }),
    "text-won": t("{name} won", { name: "{name}" }),
    "text-drawn": t("Drawn"),
    "text-loading": t("Loading the replay…"),
    "text-missing": t("There is no replay at this address."),
    "text-unreachable": t("The replay could not be fetched."),
    "text-invalid": t("This file cannot be played as a replay."),
  };
  return (
    <main class="embedded-replay">
      <h1 class="visually-hidden">{t("Replay")}</h1>
      {createElement("shadowdrop-replay", attributes)}
    </main>
  );
}
