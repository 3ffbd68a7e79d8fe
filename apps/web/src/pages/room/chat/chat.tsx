import { type LogLine, logLineParts } from "@shadowdrop/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../../ui/icon";
import { useRoom } from "../access/room-context";
import { isPlaying } from "../stage/stage";
import { handKeysToGame } from "./use-keys-for-round";

/** Within this distance of its end, the log follows new lines. */
const FOLLOW_PX = 40;

const markedName = (name: string | null): VNode => <bdi class="log-name">{name}</bdi>;

function contentOf(line: LogLine): ComponentChildren {
  if (line.kind !== "chat")
    return logLineParts(line).map((part) => (typeof part === "string" ? part : markedName(part.name)));
  return (
    <>
      {markedName(line.name)}: <bdi>{line.text}</bdi>
    </>
  );
}

function GameLog({ lines }: { readonly lines: readonly LogLine[] }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = (): void => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(follow, [lines]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(log.current as Element);
    return () => observer.disconnect();
  }, []);
  return useMemo(
    () => (
      <div
        ref={log}
        class="game-log"
        role="log"
        aria-label="Game log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.map((line) => (
          <p key={line.id} data-kind={line.kind}>
            {contentOf(line)}
          </p>
        ))}
      </div>
    ),
    [lines],
  );
}

function MessageForm({ onSent }: { readonly onSent: () => void }): VNode {
  const { ask } = useRoom();
  const field = useRef<HTMLInputElement>(null);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    onSent();
    // A refused message comes back, ahead of anything typed since.
    if (!(await ask({ type: "say", text }))) input.value = input.value ? `${text} ${input.value}` : text;
  };
  return (
    <form class="message-form" onSubmit={send}>
      <input
        ref={field}
        aria-label="Message"
        placeholder="Message"
        autocomplete="off"
        enterkeyhint="send"
        onKeyDown={(event) => event.key === "Escape" && !event.isComposing && event.currentTarget.blur()}
      />
      <button type="submit" class="button square" aria-label="Send">
        <Icon path="M12 19V5M6 11l6-6 6 6" />
      </button>
      <p class="typing-note">Keys go here, not to the game. Escape leaves.</p>
    </form>
  );
}

/** The game log and its message field, with `children` beneath. On a phone it is a strip that opens into a sheet. */
export function Chat({ children }: { readonly children: ComponentChildren }): VNode {
  const { room, view } = useRoom();
  const [open, setOpen] = useState(false);
  const playing = isPlaying(view);
  useLayoutEffect(() => setOpen(false), [playing]);
  const backToGame = (): void => {
    if (!playing) return;
    setOpen(false);
    handKeysToGame();
  };
  return (
    <aside class={open ? "room-side open" : "room-side"} aria-label="Chat and actions">
      <GameLog lines={room.log} />
      <button
        type="button"
        class="button quiet square side-toggle"
        aria-label="Chat and more"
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
