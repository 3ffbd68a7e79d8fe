/** All that the element says. A page replaces one with an attribute, such as `text-play="Abspielen"`. */
export const REPLAY_WORDS = {
  play: "Play",
  pause: "Pause",
  position: "Position",
  player: "Player {number}",
  won: "{name} won",
  drawn: "Drawn",
  loading: "Loading the replay…",
  missing: "There is no replay at this address.",
  unreachable: "The replay could not be fetched.",
  invalid: "This file cannot be played as a replay.",
} as const;

export type Word = keyof typeof REPLAY_WORDS;
export type Words = Readonly<Record<Word, string>>;

export const WORD_ATTRIBUTES = Object.keys(REPLAY_WORDS).map((word) => `text-${word}`);

export function wordsOf(element: Element): Words {
  const words = Object.entries(REPLAY_WORDS).map(([word, english]) => [
    word,
    element.getAttribute(`text-${word}`) || english,
  ]);
  return Object.fromEntries(words);
}
