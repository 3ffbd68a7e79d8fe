import type { RoomSession } from "@shadowdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { refusalText } from "../../../game/refusals/refusal-text";
import { Problem } from "../../../ui/problem";
import { t } from "../../../ui/words";
import { labelOf } from "./request-labels";
import { type Ask, useCarefulAsk } from "./use-careful-ask";
import { usePending } from "./use-pending";

/** A way to ask from a dialog, which covers the page's own alerts, and what to render in it about the requests. */
export function useAsk(session: RoomSession): readonly [Ask, VNode] {
  const [problem, setProblem] = useState<string | null>(null);
  const [ask, question] = useCarefulAsk(session, (refusal) => setProblem(refusal && refusalText(refusal)));
  const pending = usePending(session).at(-1);
  const report = (
    <>
      {pending ? (
        <p class="muted" role="status">
          {t("{request}: sending…", { request: labelOf(pending) })}
        </p>
      ) : (
        <Problem text={problem} />
      )}
      {question}
    </>
  );
  return [ask, report];
}
