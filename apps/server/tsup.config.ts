import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import { build, defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";
import ELEMENT_BUILD from "../../tsup.element";

/** The server sends a file's `.br` or `.gz` to a browser that takes it, so it compresses nothing while it runs. */
async function copyWebApp(): Promise<void> {
  // `clean` spares hidden folders.
  await rm("dist/web", { recursive: true, force: true });
  await cp("../web/dist", "dist/web", { recursive: true });
  await build({ ...ELEMENT_BUILD, outDir: "dist/web", config: false });
  const compress = async (name: string): Promise<void> => {
    const bytes = await readFile(`dist/web/${name}`);
    await writeFile(`dist/web/${name}.br`, await promisify(brotliCompress)(bytes));
    await writeFile(`dist/web/${name}.gz`, gzipSync(bytes, { level: 9 }));
  };
  const names = await readdir("dist/web", { recursive: true });
  await Promise.all(names.filter((name) => /\.(js|css|svg|webmanifest)$/.test(name)).map(compress));
}

export default defineConfig({
  ...COMMAND_BUILD,
  // The benchmark starts the built server through `server` and `settings`.
  entry: {
    cli: "src/cli.ts",
    server: "src/http/server.ts",
    settings: "src/settings/settings.ts",
    "bot-worker": "src/bots/bot-worker.ts",
    "pairing-worker": "src/backend/pairing-worker.ts",
    "replay-worker": "src/http/api/replay-worker.ts",
  },
  onSuccess: copyWebApp,
});
