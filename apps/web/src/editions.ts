import type { AssetManifest } from "./assets";
import { type Catalogue, type Speaker, speakerOf } from "./ui/speaker";

/** The app as built in one language. `dist/.editions/LANGUAGE/` has its `manifest.json` and `messages.json`. */
export interface Edition {
  readonly manifest: AssetManifest;
  readonly speaker: Speaker;
}

export function editionOf(language: string, manifest: AssetManifest, messages: Catalogue): Edition {
  return { manifest, speaker: speakerOf(language, messages) };
}
