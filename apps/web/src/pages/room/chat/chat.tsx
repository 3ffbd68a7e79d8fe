import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../../ui/icon";
import { t } from "../../../ui/words";
import { isPlaying } from "../access/is-playing";
import { useRoom } from "../access/room-context";
import { GameLog } from "./game-log";
import { MessageForm } from "./message-form";
import { handKeysToGame } from "./use-keys-for-round";

/** The game log and its message field, with `children` beneath. On a phone it is a strip that opens into a sheet. */
export function Chat({ children }: { readonly children: ComponentChildren }): VNode {
  const { room, view, pending } = useRoom();
  const [open, setOpen] = useState(false);
  const playing = isPlaying(view);
  useLayoutEffect(() => setOpen(false), [playing]);
  const backToGame = (): void => {
    if (!playing) return;
    setOpen(false);
    handKeysToGame();
  };
  return (
    <aside class={open ? "room-side open" : "room-side"} aria-label={t("Chat and actions")}>
      <GameLog lines={room.log} pending={pending} />
      <button
        type="button"
        class="button quiet square side-toggle"
        aria-label={t("Chat and more")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon path={open ? "M6 9l6 6 6-6" : "M6 15l6-6 6 6"} />
      </button>
      <MessageForm onSent={backToGame} />
      {children}
    </aside>
  );
}
