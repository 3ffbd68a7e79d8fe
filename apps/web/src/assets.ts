interface Chunk {
  readonly file: string;
  readonly name?: string;
  readonly isEntry?: boolean;
  readonly imports?: readonly string[];
  readonly css?: readonly string[];
}

/** The contents of vite's `manifest.json`. */
export type AssetManifest = Readonly<Record<string, Chunk>>;

export interface PageAssets {
  readonly entry: string | undefined;
  /** The other scripts that the page needs before it can hydrate. */
  readonly preloads: readonly string[];
  readonly styles: readonly string[];
}

/** A page's chunk is named after its file, `KIND-page.tsx`. The error page is part of the entry. */
export function assetsOf(kind: string, manifest: AssetManifest): PageAssets {
  const chunks = Object.values(manifest);
  const entry = chunks.find((chunk) => chunk.isEntry);
  const needed = new Set(chunks.filter((chunk) => chunk === entry || chunk.name === `${kind}-page`));
  // A set's iterator also visits what is added on the way.
  for (const chunk of needed) {
    for (const key of chunk.imports ?? []) if (manifest[key]) needed.add(manifest[key]);
  }
  return {
    entry: entry?.file,
    preloads: [...needed].filter((chunk) => chunk !== entry).map((chunk) => chunk.file),
    styles: [...needed].flatMap((chunk) => chunk.css ?? []),
  };
}
