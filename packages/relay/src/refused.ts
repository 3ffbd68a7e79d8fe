import type { Refusal } from "@shadowdrop/protocol";

/** Thrown for something that the caller should be told by name. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}
