import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig } from "tsup";
import { COMMAND_BUILD } from "../../tsup.command";

/** The server sends a file's `.br` or `.gz` to a browser that takes it, so it compresses nothing while it runs. */
async function copyWebApp(): Promise<void> {
  await cp("../web/dist", "dist/web", { recursive: true });
  for (const name of await readdir("dist/web", { recursive: true })) {
    if (!/\.(js|css|svg|webmanifest)$/.test(name)) continue;
    const bytes = await readFile(`dist/web/${name}`);
    await writeFile(`dist/web/${name}.br`, brotliCompressSync(bytes));
    await writeFile(`dist/web/${name}.gz`, gzipSync(bytes, { level: 9 }));
  }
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
