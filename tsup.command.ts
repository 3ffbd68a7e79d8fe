import type { Options } from "tsup";

/** For a command that installs by itself: all but its `dependencies` are bundled, the packages from their source. */
export const COMMAND_BUILD: Options = {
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
};
