import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { IS_WINDOWS } from "./systems";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shadowdrop-"));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // A closed database's file stays open until its statements are collected, and Windows deletes no open file.
      if (!IS_WINDOWS) throw error;
    }
  });
  return folder;
}
