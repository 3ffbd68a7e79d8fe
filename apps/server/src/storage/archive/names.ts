import { parseName } from "@shadowdrop/protocol";

// biome-ignore format: word lists
const MOODS = ["Bold", "Brisk", "Calm", "Clever", "Eager", "Gentle", "Happy", "Keen", "Lucky", "Merry", "Nimble", "Quick", "Quiet", "Steady", "Sunny", "Swift"];
// biome-ignore format: word lists
const ANIMALS = ["Badger", "Bison", "Crane", "Dingo", "Falcon", "Ferret", "Finch", "Fox", "Gecko", "Hare", "Heron", "Ibex", "Koala", "Lemur", "Llama", "Lynx", "Marten", "Moose", "Newt", "Otter", "Owl", "Panda", "Puffin", "Quail", "Raven", "Robin", "Seal", "Stoat", "Tapir", "Walrus", "Wren", "Yak"];

export const WITHHELD_NAMES = { hidden: "a hidden player", deleted: "a deleted player" } as const;

export function isGuestId(text: string): boolean {
  return /^[\w-]{20}$/.test(text);
}

/** A room seats `bot-3` for level 3. A tournament numbers its own, as in `bot-3-12`. */
export function isBotId(id: string): boolean {
  return /^bot-\d(-\d{1,4})?$/.test(id);
}

/** The name that a guest chose, or else the one that follows from their id. */
export function nameOf(id: string, chosen: string | null | undefined): string {
  // The first release stored names that show nothing.
  const name = parseName(chosen ?? "");
  if (typeof name === "string") return name;
  const [mood = 0, animal = 0] = Buffer.from(id, "base64url");
  return `${MOODS[mood % MOODS.length]} ${ANIMALS[animal % ANIMALS.length]}`;
}
