import type { RoomSession } from "@shadowdrop/client";
import { type Request, refusalText } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../../ui/problem";

/** Resolves to whether the relay granted the request. */
export type Ask = (request: Request) => Promise<boolean>;

/** A way to ask, and the line to render that says why the latest request was refused. */
export function useAsk(session: RoomSession): readonly [Ask, VNode] {
  const [problem, setProblem] = useState<string | null>(null);
  const ask: Ask = async (request) => {
    const refusal = await session.request(request);
    setProblem(refusal && refusalText(refusal));
    return !refusal;
  };
  return [ask, <Problem key="problem" text={problem} />];
}
