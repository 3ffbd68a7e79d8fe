/** So that it does not matter whether a proxy strips the sub-path. */
export function withoutBase(url: string, basePath: string): string {
  if (!url.startsWith(basePath)) return url;
  const rest = url.slice(basePath.length);
  if (rest === "" || rest.startsWith("?")) return `/${rest}`;
  return rest.startsWith("/") ? rest : url;
}

/** With its question mark, or empty. */
export function queryOf(url: string): string {
  return /\?[^#]*/.exec(url)?.[0] ?? "";
}

/** Takes the percent signs of a path that cannot be decoded as plain text. The router would answer it by itself. */
export function decodable(url: string): string {
  const [path = ""] = url.split(/[?#]/, 1);
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll("%", "%25") + url.slice(path.length);
  }
}

/**
 * What the sender of a link probably meant: its path in small letters, without the punctuation that a chat app took for
 * a part of it. Null if there is nothing to mend. `url` is decodable.
 */
export function meantPath(url: string, basePath: string): string | null {
  const path = decodeURIComponent(url.split(/[?#]/, 1)[0] ?? "");
  // A player's id keeps its case, and may end in a dash.
  const player = /^\/p\/([\w-]{0,20})/i.exec(withoutBase(path, basePath))?.[1];
  if (player) return `/p/${player}` === path ? null : `/p/${player}`;
  const trimmed = /^.*[a-z\d]/is.exec(path)?.[0] ?? "/";
  const meant = withoutBase(trimmed, basePath).toLowerCase();
  return meant === path ? null : encodeURI(meant);
}
