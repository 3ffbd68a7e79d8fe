import type { Guest, RoomState } from "@shadowdrop/protocol";
import unhomoglyph from "unhomoglyph";

/** What screens call the reader, the archive those who have gone from it, and the room its bots. */
const RESERVED = ["You", "a deleted player", ...[1, 2, 3, 4, 5].map((level) => `Bot, level ${level}`)];
/** A narrow screen cuts a longer name short, so its number goes in front. */
const SHOWN_WHOLE = 8;
const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Format}\u2800\ufffc\u{1d159}]/gu;

/** What a name looks like. There are two ways to tell, since `I` passes for `l` as a capital and for `i` as a letter. */
function looksOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(UNSEEN, "");
  return [unhomoglyph(bare), bare].map((each) => unhomoglyph(each.toUpperCase().toLowerCase()).toLowerCase());
}

export function lookAlike(first: string, second: string): boolean {
  const looks = looksOf(first);
  return looksOf(second).some((look) => looks.includes(look));
}

function numbered(name: string, number: number): string {
  return name.length <= SHOWN_WHOLE ? `${name} (${number})` : `(${number}) ${name}`;
}

/** The guest's name, with a number if it could be taken for that of anyone else whom the room shows. */
export function distinctName(room: RoomState, { id, name }: Guest): string {
  const known = [...room.members, ...(room.former ?? []), ...room.standings, ...(room.match?.players ?? [])];
  const others = known.flatMap((guest) => (guest.id === id ? [] : guest.name));
  const taken = new Set([...RESERVED, ...new Set(others)].flatMap(looksOf));
  const isFree = (candidate: string): boolean => !looksOf(candidate).some((look) => taken.has(look));

  // Once numbered, they keep that number, even if the other has gone.
  const before = known.find((guest) => guest.id === id)?.name ?? "";
  const [, ownNumber] = /(?:^| )\((\d+)\)/.exec(before.replace(name, "")) ?? [];
  if (before === numbered(name, Number(ownNumber)) && isFree(before)) return before;
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = numbered(name, number);
  return candidate;
}
