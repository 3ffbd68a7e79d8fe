import type { Plugin } from "vite";

const HELPER = `export const __vitePreload = (load) => load().catch((error) => {
  dispatchEvent(new Event("vite:preloadError"));
  throw error;
});`;

/** Vite wraps every dynamic import in 800 gzipped bytes that preload its styles and chunks. Ours have none to preload. */
export function smallImportHelper(): Plugin {
  return {
    name: "small-import-helper",
    enforce: "pre",
    load: { filter: { id: /vite\/preload-helper/ }, handler: () => HELPER },
  };
}
