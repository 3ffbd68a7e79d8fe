import { useLayoutEffect } from "preact/hooks";

/** Leaves whichever control has the focus, so that the next key is the game's. */
export function handKeysToGame(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** As a player's round begins, dialogs close and the focus is let go, unless they are in the middle of writing. */
export function useKeysForRound(playing: boolean): void {
  useLayoutEffect(() => {
    if (!playing) return;
    const dialogs = document.querySelectorAll<HTMLDialogElement>("dialog[open]");
    const focused = document.activeElement as HTMLInputElement;
    if (focused.matches("input:read-write") && (focused.value || dialogs[0])) return;
    for (const dialog of dialogs) dialog.close();
    handKeysToGame();
  }, [playing]);
}
