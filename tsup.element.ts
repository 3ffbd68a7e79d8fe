import type { Options } from "tsup";

/** `<shadowdrop-replay>` as one script that needs no other. Its package and the server both build it, each from its own folder. */
export default {
  entry: { "shadowdrop-replay": "../../packages/replay-element/src/script.ts" },
  format: "iife",
  platform: "browser",
  target: "es2022",
  minify: true,
  outExtension: () => ({ js: ".js" }),
  esbuildOptions: (options) => {
    options.conditions = ["shadowdrop-source"];
  },
} satisfies Options;
