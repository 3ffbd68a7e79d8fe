import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Chunks find each other relative to themselves, so one build serves any sub-path.
  base: "./",
  resolve: { conditions: ["shadowdrop-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    manifest: true,
    target: "es2022",
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: "src/main.tsx" },
  },
});
