import { readdirSync } from "node:fs";
import { defaultClientConditions, defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import { smallImportHelper } from "./import-helper.ts";
import { messagesOf, readCatalogues, readUses } from "./languages/catalogues.ts";
import { inlineMessages } from "./languages/inline.ts";
import { PSEUDO_LANGUAGE, pseudoTranslation } from "./languages/pseudo.ts";
import { OLDEST_BROWSERS } from "./src/browsers.ts";

/** What nearly every page uses. Left to itself it would be a dozen chunks, too small to compress well. */
const COMMON =
  /src[\\/](ui|game[\\/](site|shell|board|play|input|sound|qr-code))[\\/](?!api|error-text|bonus|attack-options|synth|gamepad|pad-|touch-buttons|save-file|use-task|use-focus).*\.tsx?$/;
/** Single files that most pages use too, and with them all that they import. */
const ALSO_COMMON =
  /[\\/](player-link\.tsx|connection-text\.ts|room[\\/]wording\.ts|engine[\\/]src[\\/](play|intention|bytes|grey-rows)\.ts|protocol[\\/]src[\\/]code\.ts)$/;

/** The room's page is one chunk, for the same reason. The pages that share parts of it all lead to a room. */
const ROOM = /[\\/]room-page\.tsx$/;

const PAGES = readdirSync(new URL("src/pages", import.meta.url), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("-page.tsx"))
  .map((file) => `src/pages/${file}`);

const CONDITIONS = ["shadowdrop-source", ...defaultClientConditions];

const pseudo = Object.fromEntries(messagesOf(readUses()).map((message) => [message, pseudoTranslation(message)]));
/** Those to build beside English, if not all: `LANGUAGES=de,ja`. */
const wanted = process.env.LANGUAGES?.split(/[ ,]+/);
const catalogues = Object.entries({ ...readCatalogues(), [PSEUDO_LANGUAGE]: pseudo }).filter(
  ([language]) => language === "en" || (wanted?.includes(language) ?? true),
);

/** The app is built once in each language, into one folder, where files with no words in them are shared. */
const editions = catalogues.map(([language, catalogue], index) => {
  const environment: EnvironmentOptions = {
    consumer: "client",
    resolve: { conditions: CONDITIONS },
    build: { manifest: `.editions/${language}/manifest.json`, ...(index > 0 && { emptyOutDir: false }) },
  };
  const name = language.replaceAll("-", "_");
  const plugin: Plugin = { ...inlineMessages(language, catalogue), applyToEnvironment: (each) => each.name === name };
  return { name, environment, plugin };
});

export default defineConfig({
  environments: Object.fromEntries(editions.map(({ name, environment }) => [name, environment])),
  plugins: [smallImportHelper(), ...editions.map(({ plugin }) => plugin)],
  builder: {
    sharedConfigBuild: true,
    buildApp: async (builder) => {
      for (const { name } of editions) await builder.build(builder.environments[name]);
    },
  },
  // Chunks find each other relative to themselves, so one build serves any sub-path.
  base: "./",
  resolve: { conditions: CONDITIONS },
  worker: { format: "es" },
  build: {
    reportCompressedSize: false,
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map((browser) => browser.join("")),
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The document preloads what its page needs, so no script need name other chunks.
    modulePreload: false,
    rolldownOptions: {
      input: ["src/main.tsx", ...PAGES],
      preserveEntrySignatures: "allow-extension",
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
