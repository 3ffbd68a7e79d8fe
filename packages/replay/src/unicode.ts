function encodingOf([first, second]: Uint8Array): string {
  // A replay begins with an ASCII character, so UTF-16 without a byte order mark shows by its zero byte.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** The text of a file, however an editor saved it. General detectors miss unmarked UTF-16 or a lone accented letter. */
export function decodeUnicode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    // What Windows editors call ANSI. A wrong guess can misspell a name, but never change a verdict.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
