import { LIMITS } from "../limits";
import { type Refusal, refusal } from "../refusal";
import type { Request } from "../room/request";
import { cleanText, readsAsAtMost, showsSomething } from "../text";

/** A name or a message as a room would keep it, or why it would not. */
export function parseTyped(what: "Name" | "Message", typed: string): string | Refusal {
  const [most, mostUnits] =
    what === "Name" ? [LIMITS.nameLength, LIMITS.nameUnits] : [LIMITS.messageLength, LIMITS.messageUnits];
  const text = cleanText(typed);
  if (text === "") return refusal("badText", { cause: `empty${what}` });
  if (!showsSomething(text)) return refusal("badText", { cause: `blank${what}` });
  if (!readsAsAtMost(text, most)) return refusal("badText", { cause: `long${what}`, most });
  return text.length > mostUnits ? refusal("badText", { cause: `heavy${what}` }) : text;
}

/** The request with its typed text as a room would keep it, or why no room would. Both ends of a socket check this. */
export function withCleanText(request: Request): Request | Refusal {
  if (request.type !== "say" && request.type !== "rename") return request;
  const text = request.type === "say" ? parseTyped("Message", request.text) : parseTyped("Name", request.name);
  if (typeof text !== "string") return text;
  return request.type === "say" ? { type: "say", text } : { type: "rename", name: text };
}
