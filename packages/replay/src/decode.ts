import * as must from "@shadowdrop/checks";
import { decodeBinary, isBinary } from "./binary";
import { Refusal, type ReplayError, refuse } from "./error";
import { MAX_REPLAY_BYTES, type Replay, type ReplayForm } from "./replay";
import { decodeText } from "./text";
import { decodeUnicode } from "./unicode";

/** `ok` means well formed, not that the actions are legal: `verifyReplay` checks that. */
export type Decoded =
  | { readonly ok: true; readonly replay: Replay; readonly form: ReplayForm }
  | { readonly ok: false; readonly error: ReplayError };

/** Reads a file of either form. It checks that the replay is well formed, not that it can be played. */
export function decodeReplay(file: Uint8Array | ArrayBuffer): Decoded {
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  must.be("file", bytes, ArrayBuffer.isView, "a Uint8Array or an ArrayBuffer");
  try {
    if (bytes.length > MAX_REPLAY_BYTES) {
      refuse("tooLarge", `the file is over the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MiB`);
    }
    if (isBinary(bytes)) return { ok: true, replay: decodeBinary(bytes), form: "binary" };
    return { ok: true, replay: decodeText(decodeUnicode(bytes)), form: "text" };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.error };
    throw error;
  }
}
