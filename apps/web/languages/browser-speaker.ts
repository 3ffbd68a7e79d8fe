// Stands in for `src/ui/speaker.ts`. The build has put a compiled message wherever the source has its English.
import type { Compiled } from "../src/ui/speaker.ts";

export function compiled(message: Compiled): Compiled {
  return message;
}

export function locale(): string {
  return document.documentElement.dataset.locale as string;
}
