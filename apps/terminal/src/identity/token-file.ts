import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import { Failure, orFail } from "../failure";
import { claim } from "./claim";

/** Readable, and safe on any file system. The hash keeps apart what the readable part does not. */
function fileNameOf(text: string): string {
  const readable = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `${readable.join("-").slice(0, 40)}-${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
}

/** Where one identity's token for one server is kept, for this user's eyes only. */
export class TokenFile {
  readonly path: string;
  private readonly folder: string;

  constructor(server: string, label: string) {
    this.folder = join(envPaths("shadowdrop-terminal", { suffix: "" }).data, fileNameOf(server));
    this.path = join(this.folder, `${fileNameOf(label.trim().normalize().toLowerCase())}.token`);
  }

  /** Null if it is now this process's. Otherwise the id of the one that is using it. */
  claim(): number | null {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    return claim(this.path);
  }

  read(): string | null {
    if (!existsSync(this.path)) return null;
    const token = orFail("Cannot read your identity", () => readFileSync(this.path, "utf8")).trim();
    if (/^[\w-]+$/.test(token)) return token;
    throw new Failure(`${this.path} does not hold a token. Restore it, or delete it to become a new guest.`);
  }

  write(token: string): void {
    writeFileAtomic.sync(this.path, `${token}\n`, { mode: 0o600 });
  }
}
