import { DEFAULT_RULES } from "@shadowdrop/engine";

export const person = ({ id, name }) => ({ id, name, botLevel: null });
export const bot = (botLevel, number) => ({ id: `bot-${botLevel}-${number}`, name: `Bot ${number}`, botLevel });

/** Table `number` of the first stage of the tournament CUP234: one round, with no clock. */
export function tableOrder(number, players, terms = {}) {
  return {
    id: `CUP234-1-${number}`,
    room: `TAB${String(number)
      .padStart(3, "0")
      .replace(/\d/g, (digit) => "ABCDEFGHJK"[digit])}`,
    tournament: { code: "CUP234", name: "Club cup" },
    stage: 1,
    number,
    revision: 1,
    players,
    rules: DEFAULT_RULES,
    firstTo: 1,
    rated: false,
    mayDraw: true,
    graceMs: 180_000,
    clock: null,
    isClosed: false,
    ...terms,
  };
}
