import { type Bracket, type BracketFormat, type BracketMatch, bracket } from "../index";
import { field } from "./events";

export const seedOf = (player: string): number => Number(player.slice(1));
export const favourite = ({ players: [a, b] }: BracketMatch): string => (seedOf(a) < seedOf(b) ? a : b);

/** Plays a stage at a time, as a hall does. Throws if a match of a stage cannot start with it. */
export function playOut(format: BracketFormat, count: number, pick: (match: BracketMatch) => string): Bracket {
  let now = bracket(format, field(count));
  for (let stage = 1; stage <= now.stages; stage++) {
    const due = now.matches.filter((match) => match.stage === stage);
    if (due.length === 0 || due.some(({ state }) => state !== "ready")) throw new Error(`Stage ${stage} cannot start`);
    if (now.champion !== null) throw new Error(`There is a champion before stage ${stage}`);
    const won = Object.fromEntries(due.map((match) => [match.id, pick(match)]));
    now = bracket(format, now.players, { ...now.winners, ...won });
  }
  return now;
}
