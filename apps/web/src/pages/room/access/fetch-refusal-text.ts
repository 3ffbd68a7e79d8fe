import type { Refusal } from "@shadowdrop/protocol";
import { connectionText } from "../../../game/refusals/connection-text";
import { t } from "../../../ui/words";

/** The page has no bytes to spare for most refusals' words until one comes. */
export async function fetchRefusalText(refusal: Refusal): Promise<string> {
  const text = connectionText(refusal);
  if (text) return text;
  const all = await import("../../../game/refusals/refusal-text").catch(() => null);
  return all?.refusalText(refusal) ?? t("That was refused ({code}).", { code: refusal.code });
}
