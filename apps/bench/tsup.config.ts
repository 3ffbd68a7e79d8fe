import { defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";
import { devDependencies } from "./package.json";

// The packages are bundled as they are for the server, and the peers run as they were published.
export default defineConfig({
  ...COMMAND_BUILD,
  entry: ["src/main.ts", "src/processes/*.ts"],
  external: [...Object.keys(devDependencies), "@photostructure/sqlite", "tsup"],
});
