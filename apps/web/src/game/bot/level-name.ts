import type { BotLevel } from "@shadowdrop/bot";
import { t } from "../../ui/words";

export function levelName(level: BotLevel): string {
  return {
    1: t("bot level|Beginner"),
    2: t("bot level|Casual"),
    3: t("bot level|Steady"),
    4: t("bot level|Sharp"),
    5: t("bot level|Shadow"),
  }[level];
}

export function botName(level: BotLevel): string {
  return t("{level} bot", { level: levelName(level) });
}

export function levelDescription(level: BotLevel): string {
  return {
    1: t("Slow, and often puts a piece in the wrong place."),
    2: t("Keeps a fairly tidy stack, but is bad at digging."),
    3: t("Uses hold, tucks and spins, and digs out the rows you send."),
    4: t("Quick, plans with the next piece and makes no slips."),
    5: t("Watches your board, and sends the rows that are hardest for you to dig."),
  }[level];
}
