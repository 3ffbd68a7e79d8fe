interface Chunk {
  readonly file: string;
  readonly name?: string;
  readonly imports?: readonly string[];
  readonly css?: readonly string[];
}

/** The contents of vite's `manifest.json`. */
export type AssetManifest = Readonly<Record<string, Chunk>>;

export interface PageAssets {
  readonly entry: string | undefined;
  /** The script with the page's view, which the entry imports. */
  readonly view: string | undefined;
  /** The other scripts that the page needs before it can hydrate. */
  readonly preloads: readonly string[];
  readonly styles: readonly string[];
}

/** A page's chunk is named after its file, `KIND-page.tsx`. The error page is part of the entry. */
export function assetsOf(kind: string, manifest: AssetManifest): PageAssets {
  const chunks = Object.values(manifest);
  const entry = chunks.find(({ name }) => name === "main");
  const view = chunks.find(({ name }) => name === `${kind}-page`);
  const needed = new Set([entry, view].filter((chunk) => chunk !== undefined));
  // A set's iterator also visits what is added on the way.
  for (const chunk of needed) {
    for (const key of chunk.imports ?? []) if (manifest[key]) needed.add(manifest[key]);
  }
  return {
    entry: entry?.file,
    view: view?.file,
    preloads: [...needed].filter((chunk) => chunk !== entry).map((chunk) => chunk.file),
    styles: [...needed].flatMap((chunk) => chunk.css ?? []),
  };
}
