import type { LogLine, Request } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { rich, t } from "../../../ui/words";
import { LineText } from "./line-text";

/** Within this distance of its end, the log follows new lines. */
const FOLLOW_PX = 40;

interface GameLogProps {
  readonly lines: readonly LogLine[];
  /** The messages among them are shown last, as not yet sent. */
  readonly pending: readonly Request[];
}

export function GameLog({ lines, pending }: GameLogProps): VNode {
  const urls = useUrls();
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = (): void => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(follow, [lines, pending]);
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
        aria-label={t("Game log")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.map((line) => (
          <p key={line.id} data-kind={line.kind}>
            {line.replay ? (
              <a href={urls.replay(line.replay)} title={t("Replay")} target="_blank" rel="noopener">
                <LineText line={line} />
              </a>
            ) : (
              <LineText line={line} />
            )}
          </p>
        ))}
        {pending.map(
          (request, index) =>
            request.type === "say" && (
              <p key={`pending ${index}`} data-kind="pending">
                {rich("Sending… {message}", { message: <bdi>{request.text}</bdi> })}
              </p>
            ),
        )}
      </div>
    ),
    [lines, pending],
  );
}
