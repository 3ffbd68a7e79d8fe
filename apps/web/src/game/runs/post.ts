import { encodeBinary, type Replay } from "@shadowdrop/replay";
import { t } from "../../ui/words";
import { errorText } from "../site/error-text";
import { tabToken } from "../site/tab-guest";

/** Browsers refuse a larger body for a request that is to outlive its page. */
const KEEPALIVE_BYTES = 32_768;
const ANSWER_WITHIN_MS = 8000;
const RETRY_MS = 600;

interface Failure {
  readonly problem: string;
  /** Whether the server gave that reason. */
  readonly isReached: boolean;
  /** Tells a refusal from a fault that may pass. */
  readonly isFinal: boolean;
}

export type Posted<Answer> = { readonly answer: Answer } | Failure;

/** Posts a replay, or nothing. Unlike `callApi` it never rejects, and never waits for long. */
export async function post<Answer>(url: string, replay?: Replay): Promise<Posted<Answer>> {
  const token = tabToken();
  const body = replay && new Uint8Array(encodeBinary(replay));
  const response = await fetch(url, {
    method: "POST",
    headers: {
      ...(body && { "content-type": "application/octet-stream" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body,
    keepalive: body !== undefined && body.length < KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return { answer };
  if (!response || !answer?.error?.message)
    return { problem: t("The server could not be reached."), isReached: false, isFinal: false };
  const problem = await errorText(answer.error);
  return { problem, isReached: true, isFinal: response.status < 500 && response.status !== 429 };
}

/** Tries until there is an answer or a refusal, or the local time is `untilMs`. The server takes a repeat as one. */
export async function keepTrying<Answer>(
  send: () => Promise<Posted<Answer>>,
  untilMs: number,
  onRetry?: () => void,
): Promise<Posted<Answer>> {
  for (;;) {
    const posted = await send();
    if ("answer" in posted || posted.isFinal || performance.now() + RETRY_MS > untilMs) return posted;
    onRetry?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
