/** Makes typed text one harmless line: no control characters, direction overrides or broken surrogates. */
export function cleanText(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .replace(/[\p{Control}\u2028\u2029]+/gu, " ")
    .trim();
}
