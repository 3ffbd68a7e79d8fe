import { defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";

// write-file-atomic reads `__filename`, which a module has only by a shim.
export default defineConfig({ ...COMMAND_BUILD, entry: ["src/cli.ts"], shims: true });
