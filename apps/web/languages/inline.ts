import { fileURLToPath } from "node:url";
import compileModule from "@messageformat/core/lib/compile-module.js";
import MagicString from "magic-string";
import { normalizePath, type Plugin } from "vite";
import { type Catalogue, compilerFor, translationOf } from "../src/ui/speaker.ts";
import { callsIn } from "./calls.ts";

const pathOf = (file: string): string => normalizePath(fileURLToPath(new URL(file, import.meta.url)));

const STAND_INS: Readonly<Record<string, string>> = {
  "./speaker": pathOf("browser-speaker.ts"),
  "./wording/english": pathOf("no-english.ts"),
  "../../wording/english": pathOf("no-english.ts"),
};
const MESSAGES = "?messages.js";

/**
 * Builds the app in one language. Each message is compiled into the file that uses it, so a page fetches the words
 * that it can show and no others, and needs no parser.
 */
export function inlineMessages(language: string, catalogue: Catalogue): Plugin {
  const compiler = compilerFor(language);
  const modules = new Map<string, string>();
  return {
    name: "inline-messages",
    enforce: "pre",
    resolveId: {
      filter: { id: /speaker$|english$|messages\.js$/ },
      handler: (id) => (modules.has(id) ? id : STAND_INS[id]),
    },
    load: { filter: { id: /messages\.js$/ }, handler: (id) => ({ code: modules.get(id) ?? "", moduleType: "js" }) },
    transform: {
      filter: { code: '/words"' },
      handler(source, id) {
        const code = new MagicString(source);
        const withValues: Record<number, string> = {};
        let count = 0;
        for (const { node, name, message } of callsIn(id, source)) {
          const [literal, values] = node.arguments;
          if (message === null || !literal) this.error(`The message of ${name} must be a literal`, node.start);
          const translation = translationOf(message, catalogue);
          if (name === "t" && !values) {
            code.overwrite(node.start, node.end, `(${JSON.stringify(compiler.compile(translation)({}).join(""))})`);
            continue;
          }
          withValues[count] = translation;
          code.overwrite(literal.start, literal.end, `$messages[${count++}]`);
        }
        if (count > 0) {
          modules.set(id + MESSAGES, compileModule(compiler, withValues));
          code.prepend(`import $messages from ${JSON.stringify(id + MESSAGES)};`);
        }
        return { code: code.toString(), map: code.generateMap({ hires: "boundary" }) };
      },
    },
    generateBundle() {
      // For the server, which renders the same pages.
      this.emitFile({
        type: "asset",
        fileName: `.editions/${language}/messages.json`,
        source: JSON.stringify(catalogue),
      });
    },
  };
}
