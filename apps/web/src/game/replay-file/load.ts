import {
  createSeekableReplay,
  decodeReplay,
  MAX_REPLAY_BYTES,
  type Replay,
  type ReplayError,
  type SeekableReplay,
  verifyReplay,
} from "@shadowdrop/replay";
import { t } from "../../ui/words";
import { reasonOf } from "./reasons";

export interface Loaded {
  readonly replay: Replay;
  readonly seekable: SeekableReplay;
}

/** A verified replay, or the reason why there is none. */
export type Loading = Loaded | { readonly problem: string };

function open(bytes: ArrayBuffer, file?: string): Loading {
  const decoded = decodeReplay(new Uint8Array(bytes));
  const refusal = (error: ReplayError): Loading => {
    const reason = reasonOf(error);
    return {
      problem:
        file === undefined
          ? t("This replay cannot be played: {reason}.", { reason })
          : t("{file} cannot be played: {reason}.", { file, reason }),
    };
  };
  if (!decoded.ok) return refusal(decoded.error);
  const verified = verifyReplay(decoded.replay);
  return verified.ok
    ? { replay: decoded.replay, seekable: createSeekableReplay(decoded.replay) }
    : refusal(verified.error);
}

export async function loadFile(file: File): Promise<Loading> {
  // One byte past the limit is enough to be refused for size.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes ? open(bytes, file.name) : { problem: t("{file} could not be read.", { file: file.name }) };
}

export async function loadStored(url: string): Promise<Loading> {
  const response = await fetch(url).catch(() => null);
  if (response && !response.ok)
    return { problem: t("The server did not hand over this replay (status {status}).", { status: response.status }) };
  const bytes = await response?.arrayBuffer().catch(() => null);
  return bytes ? open(bytes) : { problem: t("The server could not be reached. Reload to try again.") };
}
