import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "../src/browsers.ts";

// It joins the app's build, and so runs after it. It has no words, and serves every language.
export default defineConfig({
  publicDir: false,
  build: {
    emptyOutDir: false,
    manifest: ".service-worker/manifest.json",
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")),
    rolldownOptions: { input: "service-worker/service-worker.ts", output: { format: "iife" } },
  },
});
