import {
  createSeekableReplay,
  decodeReplay,
  MAX_REPLAY_BYTES,
  type Replay,
  type SeekableReplay,
  verifyReplay,
} from "@shadowdrop/replay";

export interface Loaded {
  readonly replay: Replay;
  readonly seekable: SeekableReplay;
}

/** A verified replay, or the reason why there is none. */
export type Loading = Loaded | { readonly problem: string };

function open(bytes: ArrayBuffer, source: string): Loading {
  const decoded = decodeReplay(new Uint8Array(bytes));
  const refusal = (reason: string): Loading => ({ problem: `${source} cannot be played: ${reason}.` });
  if (!decoded.ok) return refusal(decoded.error.message);
  const verified = verifyReplay(decoded.replay);
  return verified.ok
    ? { replay: decoded.replay, seekable: createSeekableReplay(decoded.replay) }
    : refusal(verified.error.message);
}

export async function loadFile(file: File): Promise<Loading> {
  // One byte past the limit is enough to be refused for size.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes ? open(bytes, file.name) : { problem: `${file.name} could not be read.` };
}

export async function loadStored(url: string): Promise<Loading> {
  const response = await fetch(url).catch(() => null);
  if (response && !response.ok)
    return { problem: `The server did not hand over this replay (status ${response.status}).` };
  const bytes = await response?.arrayBuffer().catch(() => null);
  return bytes ? open(bytes, "This replay") : { problem: "The server could not be reached. Reload to try again." };
}
