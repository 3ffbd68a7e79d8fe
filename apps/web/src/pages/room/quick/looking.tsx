import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { levelName } from "../../../game/bot/level-name";
import { type Level, levelFor } from "../../../game/progress/ladder";
import { useProgress } from "../../../game/progress/progress";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";
import { onlineLine, useOutlook } from "./use-outlook";

const OFFER_AFTER_MS = 10_000;

/** Outlasts the card, which gives way to a practice game. */
let lookingSince: number | undefined;

function BotOffer({
  rating,
  onPlay,
}: {
  readonly rating: number | null;
  readonly onPlay: (level: Level) => void;
}): VNode {
  const { room, view, ask } = useRoom();
  const level = levelFor(rating, useProgress());
  const play = (): void => {
    // Or the first to arrive could start a rated round under keys that are meant for the bot.
    if (view.seat !== null && room.seats[view.seat]?.ready) void ask({ type: "ready", ready: false });
    onPlay(level);
  };
  return (
    <button type="button" class="button choice" onClick={play}>
      {t("Play the {level} bot", { level: levelName(level.level) })}
      <small>{t("Your seat is kept, and you are told when someone arrives.")}</small>
    </button>
  );
}

/** What the card says to someone whom quick match has left alone. */
export function Looking({ onPlayBot }: { readonly onPlayBot: (level: Level) => void }): VNode {
  const outlook = useOutlook(true);
  const [isOffering, setOffering] = useState(false);
  useEffect(() => {
    lookingSince ??= performance.now();
    const timer = setTimeout(() => setOffering(true), lookingSince + OFFER_AFTER_MS - performance.now());
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <p class="muted">{onlineLine(outlook)}</p>
      <div class="bot-offer" aria-live="polite">
        {isOffering ? (
          <BotOffer rating={outlook?.rating ?? null} onPlay={onPlayBot} />
        ) : (
          <p class="waiting-line">{t("If nobody comes in a few seconds, you can play a bot while you wait.")}</p>
        )}
      </div>
    </>
  );
}
