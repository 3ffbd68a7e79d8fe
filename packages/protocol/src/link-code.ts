import * as must from "@shadowdrop/checks";
import { ALPHABET, capitalsOf, WORD } from "./code";

const LINK_CODE_LENGTH = 10;
const RECOVERY_KEY_LENGTH = 25;

/** What makes a device another's player: a link code, or a recovery key. Its letters are those of a room's code. */
export interface LinkSecret {
  readonly kind: "linkCode" | "recoveryKey";
  readonly text: string;
}

/** `random` gives a whole number below the one that it is given, and must be fit for secrets. */
export function randomLinkSecret(kind: LinkSecret["kind"], random: (below: number) => number): LinkSecret {
  must.beOneOf("kind", kind, ["linkCode", "recoveryKey"]);
  const length = kind === "linkCode" ? LINK_CODE_LENGTH : RECOVERY_KEY_LENGTH;
  const letters = Array.from({ length }, () => {
    const drawn = random(ALPHABET.length);
    must.beWhole("what random() returns", drawn, 0, ALPHABET.length - 1);
    return ALPHABET[drawn];
  });
  return { kind, text: letters.join("") };
}

function secretOf(text: string): LinkSecret | null {
  if (![...text].every((character) => ALPHABET.includes(character))) return null;
  if (text.length === LINK_CODE_LENGTH) return { kind: "linkCode", text };
  return text.length === RECOVERY_KEY_LENGTH ? { kind: "recoveryKey", text } : null;
}

/** The code or key in what someone typed or pasted, read as leniently as a room's code. Its length says which it is. */
export function parseLinkSecret(text: string): LinkSecret | null {
  const plain = capitalsOf(text);
  const inLink = [...plain.matchAll(/\/LINK(?=\/([^/?#]*))/g)].at(-1)?.[1];
  const words = (inLink ?? plain).match(WORD) ?? [];
  // A sentence may run on after a link.
  return (inLink ? secretOf(words[0] ?? "") : null) ?? secretOf(words.join(""));
}
