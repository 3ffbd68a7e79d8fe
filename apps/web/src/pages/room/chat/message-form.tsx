import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../ui/icon";
import { Problem } from "../../../ui/problem";
import { t } from "../../../ui/words";
import { fetchRefusalText } from "../access/fetch-refusal-text";
import { isPlaying } from "../access/is-playing";
import { useRoom } from "../access/room-context";

/** A message does no harm by being late, and giving one up in doubt would invite its double. */
const MESSAGE_WITHIN_MS = 600_000;

export function MessageForm({ onSent }: { readonly onSent: () => void }): VNode {
  const { session } = useRoom();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(
    () =>
      session.onRequest((news) => {
        if (news.is !== "failed" || news.request.type !== "say") return;
        // It comes back, ahead of anything typed since.
        const input = field.current as HTMLInputElement;
        input.value = input.value ? `${news.request.text} ${input.value}` : news.request.text;
        if (!isPlaying(session.view)) void fetchRefusalText(news.refusal).then(setProblem);
      }),
    [session],
  );
  const send = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    setProblem("");
    onSent();
    void session.request({ type: "say", text }, { withinMs: MESSAGE_WITHIN_MS });
  };
  return (
    <form class="message-form" onSubmit={send}>
      <input
        ref={field}
        aria-label={t("Message")}
        placeholder={t("Message")}
        autocomplete="off"
        enterkeyhint="send"
        onInput={() => setProblem("")}
        onKeyDown={(event) => event.key === "Escape" && !event.isComposing && event.currentTarget.blur()}
      />
      <button type="submit" class="button square" aria-label={t("Send")}>
        <Icon path="M12 19V5M6 11l6-6 6 6" />
      </button>
      <p class="typing-note">{t("Keys go here, not to the game. Escape leaves.")}</p>
      <Problem text={problem} />
    </form>
  );
}
