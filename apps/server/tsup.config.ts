import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";

// Everything but SQLite is bundled, so that the build can be installed by itself.
export default defineConfig({
  entry: ["src/cli.ts", "src/*-worker.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  esbuildOptions: (options) => {
    options.conditions = ["shadowdrop-source"];
  },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  onSuccess: () => cp("../web/dist", "dist/web", { recursive: true }),
});
