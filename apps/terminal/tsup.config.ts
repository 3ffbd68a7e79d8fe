import { defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";

export default defineConfig({ ...COMMAND_BUILD, entry: ["src/cli.ts"] });
