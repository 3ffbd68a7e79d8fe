import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";

export default defineConfig({
  ...COMMAND_BUILD,
  entry: ["src/cli.ts", "src/*-worker.ts"],
  onSuccess: () => cp("../web/dist", "dist/web", { recursive: true }),
});
