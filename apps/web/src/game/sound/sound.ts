import type { Board } from "@shadowdrop/engine";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settingsStore } from "../settings/store";
import { type Cue, cuesBetween } from "./cues";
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
  context ??= new AudioContext();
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
 * again when the page is hidden, so from here on every gesture is used for that.
 */
export function expectSounds(): void {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, warmUp);
}

/** Sounds what happens to a board while it is `live`. */
export function useBoardSounds(board: Board | null, live: boolean): void {
  const heard = useRef<Board | null>(null);
  useLayoutEffect(() => {
    const cues = heard.current && board ? cuesBetween(heard.current, board) : [];
    // After the frame, which starting a sound would hold up.
    for (const cue of cues) setTimeout(playCue, 0, cue);
    heard.current = live ? board : null;
  }, [board, live]);
  useLayoutEffect(() => {
    if (!live) return;
    expectSounds();
    // Opening the audio device can take a frame or two, so it is done before play.
    warmUp();
  }, [live]);
}
