import { type ChallengeLink, isRunFinished, type LinkAnswerResult } from "@shadowdrop/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LocalGame } from "../../game/local/local-game";
import { usePhase } from "../../game/local/use-phase";
import { keepTrying, type Posted, post } from "../../game/runs/post";
import { useUrls } from "../../game/site/site";

/** After this the player is told, and can ask for more tries. An answer is never too late. */
const TRY_FOR_MS = 5000;

export interface Answering {
  /** Null while the game is not finished, or is on its way. */
  readonly posted: Posted<LinkAnswerResult> | null;
  send(): void;
}

/** Sends each game that reaches its finish as an answer to the link. */
export function useAnswer({ id, mode }: ChallengeLink, game: LocalGame | null, onSent: () => void): Answering {
  const url = useUrls().api(`challenge-links/${id}/answers`);
  const phase = usePhase(game);
  const [latest, setLatest] = useState<{ readonly game: LocalGame; readonly posted: Answering["posted"] }>();
  const send = (): void => {
    if (!game || phase !== "over" || !isRunFinished(mode, game.board)) return;
    const replay = game.replay(new Date());
    setLatest({ game, posted: null });
    void keepTrying(() => post<LinkAnswerResult>(url, replay), performance.now() + TRY_FOR_MS).then((posted) => {
      setLatest((shown) => (shown?.game === game ? { game, posted } : shown));
      if ("answer" in posted) onSent();
    });
  };
  useLayoutEffect(send, [game, phase]);
  return { posted: latest?.game === game ? latest.posted : null, send };
}
