import { refuse } from "./error";

const MAX_DEPTH = 64;
const MAX_OBJECTS = 100_000;

/** JSON.parse would spend seconds on a file of nothing but brackets. */
export function checkBrackets(text: string): void {
  let depth = 0;
  let objects = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '"') inString = !inString;
    else if (inString) i += mark === "\\" ? 1 : 0;
    else if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
    if (depth > MAX_DEPTH) refuse("tooLarge", `the JSON is nested more than ${MAX_DEPTH} deep`);
    if (mark === "{" && !inString && ++objects > MAX_OBJECTS)
      refuse("tooLarge", `the JSON has over ${MAX_OBJECTS} objects`);
  }
}
