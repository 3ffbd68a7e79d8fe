import * as must from "@shadowdrop/checks";
import { LIMITS } from "./limits";
import { isKnownRefusal, wordRefusal } from "./wording/english";
import { plainText } from "./wording/parts";
import type { RefusalCauses, RefusalCode, RefusalValues } from "./wording/refusal-codes";

/** Why something was not done. Show it with `refusalText`. */
export interface Refusal {
  readonly code: RefusalCode;
  /** The cause in English, fit to show a player. */
  readonly message: string;
  /** Missing if only `message` has the whole cause: it holds free text, or comes from a relay that sends no values. */
  readonly values?: RefusalValues;
}

/**
 * A refusal with its English message. `detail` is one of the code's causes, or else free text to follow its sentence,
 * which no screen can then word for itself.
 */
export function refusal<Code extends RefusalCode>(
  code: Code,
  detail?: string | RefusalCauses[Code & keyof RefusalCauses],
): Refusal {
  const values: RefusalValues = typeof detail === "object" ? { ...detail } : {};
  must.be("code", code, (each) => isKnownRefusal(each, {}), "a RefusalCode");
  must.be("detail", values, (each) => isKnownRefusal(code, each), "free text or a known cause");
  const message = plainText(wordRefusal(code, values));
  if (typeof detail !== "string" || detail === "") return { code, message, values };
  // Free text may quote the sender, so its length is bounded too.
  return { code, message: `${message} ${detail.slice(0, LIMITS.messageLength)}` };
}

/** What a screen shows: worded from the code and values, or the `message` where this version cannot do that. */
export function refusalText({ code, message, values }: Refusal): string {
  return values && isKnownRefusal(code, values) ? plainText(wordRefusal(code, values)) : message;
}

/** Whether connecting again would only be refused again. */
export function isFinal({ code }: Refusal): boolean {
  return ["versionMismatch", "unknownRoom", "unknownTournament", "badToken", "foreignOrigin", "removed"].includes(code);
}
