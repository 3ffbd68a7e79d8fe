import { accessSync, constants, mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Logger } from "pino";
import { causeOf, Outage } from "../outage";
import type { Sqlite } from "./sqlite";

export const DISK_CHECK_EVERY_MS = 2000;
/** More than a commit needs, so that the last few free blocks do not pass for a recovery. */
const TRIAL_BYTES = 128 * 1024;
const SYSTEM_FAULTS = ["ENOSPC", "EDQUOT", "EFBIG", "EROFS"];
const SQLITE_FAULT = /disk is full|disk I\/O error|readonly database|unable to open database/;

/** Whether the disk that holds `DATA_DIR` takes writes. It logs one line when that stops, and one when it starts again. */
export class Disk {
  isWritable = true;
  private readonly folder: string;

  constructor(
    dataDir: string,
    private readonly logger: Logger,
  ) {
    this.folder = resolve(dataDir);
  }

  /** What to throw for an error of SQLite's. */
  readonly failed = (error: unknown): unknown => {
    if (!SQLITE_FAULT.test(causeOf(error))) return error;
    // SQLite calls most causes an I/O error.
    if (this.isWritable) this.note(this.tryFile() ?? error);
    return new Outage(error);
  };

  /** For when the database is not open yet. Any other fault of the folder is left for the opening to name. */
  checkFolder(): boolean {
    this.note(this.tryFile());
    return this.isWritable;
  }

  /** It writes only if there is reason for doubt, so that an idle server does not wear its disk. */
  checkDatabase(sqlite: Sqlite): void {
    if (this.isWritable && this.looksWritable()) return;
    try {
      sqlite.exec(`CREATE TABLE IF NOT EXISTS trial AS SELECT zeroblob(${TRIAL_BYTES}); DROP TABLE trial`);
      this.note(null);
    } catch (error) {
      this.failed(error);
    }
  }

  private looksWritable(): boolean {
    try {
      accessSync(this.folder, constants.W_OK);
      const { bavail, bsize } = statfsSync(this.folder);
      return bavail * bsize >= TRIAL_BYTES;
    } catch {
      return false;
    }
  }

  private tryFile(): unknown {
    const path = join(this.folder, "shadowdrop.trial");
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(path, Buffer.alloc(TRIAL_BYTES));
      rmSync(path);
      return null;
    } catch (error) {
      const { code = "", syscall } = error as NodeJS.ErrnoException;
      if (syscall === "write") rmSync(path, { force: true });
      return SYSTEM_FAULTS.includes(code) ? error : null;
    }
  }

  private note(fault: unknown): void {
    const { folder, logger, isWritable } = this;
    if (fault && isWritable)
      logger.error(`The disk of DATA_DIR ${folder} takes no writes (${causeOf(fault)}). Play waits until it does.`);
    if (!fault && !isWritable) logger.info(`The disk of DATA_DIR ${folder} takes writes again`);
    this.isWritable = !fault;
  }
}
