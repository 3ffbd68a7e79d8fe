/** A piece of a sentence: plain text, or a player's name, which a screen must set apart since anyone can choose it. */
export type TextPart = string | { readonly name: string };

export function plainText(parts: readonly TextPart[]): string {
  return parts.map((part) => (typeof part === "string" ? part : part.name)).join("");
}
