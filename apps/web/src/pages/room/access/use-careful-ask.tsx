import type { RoomSession } from "@shadowdrop/client";
import type { Refusal, Request } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../../ui/confirm";
import { t } from "../../../ui/words";
import { lossBy } from "./losses";
import { labelOf } from "./request-labels";

/** Resolves to true once the relay has granted the request, and to false if it has not, or the guest is asked first. */
export type Ask = (request: Request) => Promise<boolean>;

/**
 * A way to ask that ignores a second press while the first is pending, and checks back before something is destroyed.
 * Render the question that comes with it. That is never loaded late, since it may be needed offline.
 */
export function useCarefulAsk(
  session: RoomSession,
  onAnswer?: (refusal: Refusal | null) => void,
): readonly [Ask, question: VNode | null] {
  const [question, setQuestion] = useState<VNode | null>(null);
  const send: Ask = async (request) => {
    const refusal = await session.request(request);
    onAnswer?.(refusal);
    return !refusal;
  };
  const ask: Ask = async (request) => {
    if (JSON.stringify(session.pending.at(-1)) === JSON.stringify(request)) return false;
    const loss = lossBy(request, session.view);
    if (!loss) return send(request);
    const verb = labelOf(request);
    setQuestion(
      <Confirm
        title={t("{action}?", { action: verb })}
        loss={loss}
        verb={verb}
        onConfirm={() => send(request)}
        onClose={() => setQuestion(null)}
      />,
    );
    return false;
  };
  return [ask, question];
}
