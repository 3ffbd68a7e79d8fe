import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSIONS, type ReplayForm } from "@shadowdrop/replay";

/** The name that stands for standard input or output. */
export const STANDARD_STREAM = "-";

export interface FileError {
  readonly code: "unreadable" | "noReplays";
  readonly message: string;
}

/** A file to read, or a name that is already known to lead nowhere. */
export interface Listed {
  readonly file: string;
  readonly error?: FileError;
}

export function formOfName(file: string): ReplayForm | undefined {
  const forms = Object.keys(REPLAY_EXTENSIONS) as ReplayForm[];
  return forms.find((form) => REPLAY_EXTENSIONS[form] === extname(file).toLowerCase());
}

/** The system's own words, without the code, call and path that Node adds. */
export function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  return code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

export function unreadable(error: unknown): FileError {
  return { code: "unreadable", message: `cannot read it: ${causeOf(error)}` };
}

/** Links to folders are not followed, so there can be no loop. */
async function listFolder(folder: string): Promise<Listed[]> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const lists: Listed[][] = [];
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      const file = join(folder, entry.name);
      if (entry.isDirectory()) lists.push(await listFolder(file));
      else if (formOfName(file) && (entry.isFile() || entry.isSymbolicLink())) lists.push([{ file }]);
    }
    return lists.flat();
  } catch (error) {
    return [{ file: folder, error: unreadable(error) }];
  }
}

/** A folder stands for the replays under it. Any other name stands for itself, whatever its extension. */
export async function listReplays(file: string): Promise<Listed[]> {
  const found = file === STANDARD_STREAM ? null : await stat(file).catch(() => null);
  if (!found?.isDirectory()) return [{ file }];
  const listed = await listFolder(file);
  const message = `the folder holds no ${Object.values(REPLAY_EXTENSIONS).join(" or ")} files`;
  return listed.length > 0 ? listed : [{ file, error: { code: "noReplays", message } }];
}

/** Stops just past the size limit, which is enough for the decoder to refuse an input that may be endless. */
export async function readReplayBytes(file: string, stdin: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === STANDARD_STREAM ? stdin : createReadStream(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_REPLAY_BYTES) break;
  }
  return Buffer.concat(chunks);
}
