import { useLayoutEffect } from "preact/hooks";
import { settingsStore } from "../settings/store";
import type { Cue } from "./cues";
import type { Synth } from "./synth";

let context: AudioContext | undefined;
let loading: Promise<Synth> | undefined;

/** Without Web Audio or the synthesiser, the game goes on in silence. */
const ignore = (): void => undefined;

/** Gets sound going, and then plays `cue` if there is one. */
async function sound(cue?: Cue): Promise<void> {
  const { muted, volume } = settingsStore.getState();
  if (muted || volume === 0) return;
  // Before anything is awaited, so that it is still within any gesture.
  context ??= Object.assign(new AudioContext(), { onstatechange: expectSounds });
  if (context.state !== "running") context.resume().catch(ignore);
  loading ??= import("./synth").then(({ synthOn }) => synthOn(context as AudioContext));
  const synth = await loading;
  if (cue) await synth(cue, volume / 100);
}

export function playCue(cue: Cue): void {
  sound(cue).catch(ignore);
}

function warmUp(): void {
  sound().catch(ignore);
}

/**
 * For a page that may sound when nobody is touching it. Safari starts sound only during a gesture, and phones stop it
 * again when the page is hidden, so whenever it is not running, gestures are used for that.
 */
export function expectSounds(): void {
  const listen = context?.state === "running" ? removeEventListener : addEventListener;
  for (const type of ["keydown", "pointerup"]) listen(type, warmUp);
}

export function useSoundsReady(live: boolean): void {
  useLayoutEffect(() => {
    if (!live) return;
    // Opening the audio device can take a frame or two, so it is done before play.
    warmUp();
    expectSounds();
  }, [live]);
}
