import {
  createSeekableReplay,
  decodeReplay,
  MAX_REPLAY_BYTES,
  type SeekableReplay,
  verifyReplay,
} from "@shadowdrop/replay";

export interface Loaded {
  readonly names: readonly string[];
  readonly seekable: SeekableReplay;
}

export interface Failure {
  readonly problem: "missing" | "unreachable" | "invalid";
  /** In English, for whoever made the page. */
  readonly cause: string;
}

/** A server's page for a replay. A file's name is too short for an id, or has an extension. */
const REPLAY_PAGE = /\/replay\/([\da-z]{12,})(\/embed)?[^\w]*$/i;

/** Where the bytes are, for a `src` that is a file's address or a replay's link. */
export function fileAddressOf(src: string, base: string): string {
  const url = new URL(src, base);
  const path = url.pathname.replace(REPLAY_PAGE, (_, id: string) => `/api/replays/${id.toLowerCase()}`);
  return path === url.pathname ? url.href : url.origin + path;
}

/** Stops soon after the limit, which is enough for the file to be refused for its size. */
async function bytesOf({ body }: Response): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  const reader = body?.getReader();
  for (let length = 0; reader && length <= MAX_REPLAY_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array | Failure> {
  const response = await fetch(address, { signal });
  if (response.ok) return bytesOf(response);
  if (response.status === 404) return { problem: "missing", cause: address };
  // A Shadowdrop server says which setting would let this page in.
  const answer = await response.json().catch(() => null);
  return { problem: "unreachable", cause: answer?.error?.message ?? `${address} answered ${response.status}.` };
}

/** A replay that has been verified, or why there is none. Never rejects. */
export async function loadReplay(src: string, base: string, signal: AbortSignal): Promise<Loaded | Failure> {
  if (!src.trim()) return { problem: "missing", cause: "The element has no src." };
  let bytes: Uint8Array | Failure;
  try {
    bytes = await fetchBytes(fileAddressOf(src, base), signal);
  } catch {
    // A browser does not tell a script which of these it was.
    return {
      problem: "unreachable",
      cause: `${src} is out of reach, or its host does not let this page read it (CORS).`,
    };
  }
  if ("problem" in bytes) return bytes;
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) return { problem: "invalid", cause: `${src}: ${decoded.error.message}.` };
  const { replay } = decoded;
  const verified = verifyReplay(replay);
  if (!verified.ok) return { problem: "invalid", cause: `${src}: ${verified.error.message}.` };
  return { names: replay.players.map(({ name }) => name), seekable: createSeekableReplay(replay) };
}
