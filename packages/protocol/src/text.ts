/** Makes typed text one harmless line: no control characters, direction overrides or broken surrogates. */
export function cleanText(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .replace(/[\p{Control}\u2028\u2029]+/gu, " ")
    .trim();
}

/** Anything but spaces, fillers, joiners and accents with nothing to sit on. */
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Format}\p{Mark}\u2800\ufffc\u{1d159}]/u;

export function showsSomething(text: string): boolean {
  return VISIBLE.test(text);
}

let segmenter: Intl.Segmenter | undefined;

/** Whether a reader would count at most so many characters. */
export function readsAsAtMost(text: string, most: number): boolean {
  // Firefox before 125 cannot count them, and leaves that to the relay.
  if (text.length <= most || !Intl.Segmenter) return true;
  segmenter ??= new Intl.Segmenter();
  const characters = segmenter.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= most; count++) if (characters.next().done) return true;
  return false;
}
