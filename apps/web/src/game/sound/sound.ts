import type { Board } from "@shadowdrop/engine";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settingsStore } from "../settings/store";
import { type Cue, cuesBetween } from "./cues";

type Synth = typeof import("./synth");
let loading: Promise<Synth> | undefined;

/** The synthesiser is fetched only once something should be heard. Without it the game goes on in silence. */
function withSynth(use: (synth: Synth, volume: number) => void): void {
  const { muted, volume } = settingsStore.getState();
  if (muted || volume === 0) return;
  loading ??= import("./synth");
  loading.then((synth) => use(synth, volume / 100)).catch(() => undefined);
}

export function playCue(cue: Cue): void {
  withSynth((synth, volume) => synth.sound(cue, volume));
}

/** Sounds what happens to a board while it is `live`. */
export function useBoardSounds(board: Board | null, live: boolean): void {
  const heard = useRef<Board | null>(null);
  useLayoutEffect(() => {
    if (heard.current && board) for (const cue of cuesBetween(heard.current, board)) playCue(cue);
    heard.current = live ? board : null;
  }, [board, live]);
  useLayoutEffect(() => {
    if (live) withSynth((synth) => synth.warmUp());
  }, [live]);
}
