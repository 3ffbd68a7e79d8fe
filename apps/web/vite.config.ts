import { defaultClientConditions, defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./src/browsers.ts";

/** What nearly every page uses. Left to itself it would be a dozen chunks, too small to compress well. */
const COMMON =
  /src[\\/](ui|game[\\/](site|shell|board|play|input|sound|qr-code))[\\/](?!bonus|attack-options|synth|gamepad|pad-|touch-buttons|save-file|use-task|use-focus).*\.tsx?$/;
/** Single files that most pages use too, and with them all that they import. */
const ALSO_COMMON =
  /[\\/](player-link\.tsx|room[\\/]wording\.ts|engine[\\/]src[\\/](play|intention|bytes)\.ts|protocol[\\/]src[\\/]code\.ts)$/;

/** The room's page is one chunk, for the same reason. The pages that share parts of it all lead to a room. */
const ROOM = /[\\/]room-page\.tsx$/;

export default defineConfig({
  // Chunks find each other relative to themselves, so one build serves any sub-path.
  base: "./",
  resolve: { conditions: ["shadowdrop-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    manifest: true,
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map((browser) => browser.join("")),
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The document preloads what its page needs, so no script need name other chunks.
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.tsx",
      // The packages' argument checks are for other people's programs. Here they would only cost bytes.
      treeshake: { manualPureFunctions: ["must"] },
      output: {
        codeSplitting: {
          groups: [
            { name: "common", test: (id) => COMMON.test(id) || ALSO_COMMON.test(id) },
            { name: "room-page", test: ROOM },
          ],
        },
      },
    },
  },
});
