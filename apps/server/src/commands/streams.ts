import type { Readable, Writable } from "node:stream";

export type Output = Writable & { readonly isTTY?: boolean };

/** What a command needs of its process. */
export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Output;
  readonly stderr: Output;
  exitCode?: number | string | null;
}

/** Controls, line separators and the marks that reorder text: whatever a terminal would obey rather than show. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells those out as JSON does, so it is also safe on a line of JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Resolves to false if the reader has gone, as `head` does once it has enough. */
export function write(output: Output, data: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const fail = (error: NodeJS.ErrnoException): void => (error.code === "EPIPE" ? resolve(false) : reject(error));
    output.once("error", fail);
    output.write(data, (error) => {
      if (error) return fail(error);
      output.off("error", fail);
      resolve(true);
    });
  });
}
