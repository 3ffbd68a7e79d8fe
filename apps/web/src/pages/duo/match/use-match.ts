import { useLayoutEffect, useState } from "preact/hooks";
import { playCue } from "../../../game/sound/sound";
import { versioned } from "../../../game/storage/versioned";
import { type Match, packMatch, unpackMatch, winnerOf } from "./match";

const stored = versioned("duo-match", []);

/** The match on this device. Until it is decided or ended it is stored, so a reload or a closed tab only pauses it. */
export function useMatch(): [Match | null, (match: Match | null) => void] {
  const [match, setMatch] = useState<Match | null>(null);
  useLayoutEffect(() => setMatch(unpackMatch(stored.read())), []);
  useLayoutEffect(() => {
    const game = match?.rounds.at(-1);
    if (!match || !game) return;
    const save = (): void => stored.write(winnerOf(match) === null ? packMatch(match, new Date()) : null);
    // Not every browser hides a page before it unloads it.
    const pause = (): void => game.pause(performance.now());
    addEventListener("pagehide", pause);
    const unsubscribe = game.phase.subscribe((phase) => {
      if (phase !== "running") save();
      if (phase === "over" && winnerOf(match) !== null) playCue("win");
    });
    return () => {
      removeEventListener("pagehide", pause);
      unsubscribe();
    };
  }, [match]);
  const change = (next: Match | null): void => {
    if (!next) stored.write(null);
    setMatch(next);
  };
  return [match, change];
}
