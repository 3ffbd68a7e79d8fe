import { refusal } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";

/** A service or another node is out of reach for now. Whoever asked is told to try again. */
export class Outage extends Refused {
  constructor(override readonly cause: unknown) {
    super(refusal("unavailable"));
  }
}

/** One line on why a connection failed. A host with several addresses fails with an empty message and a code. */
export function causeOf(error: unknown): string {
  if (error instanceof Outage) return causeOf(error.cause);
  return error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
}

/** A service's URL without its user, password or parameters. */
export function placeOf(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}
