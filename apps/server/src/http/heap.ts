import { setFlagsFromString } from "node:v8";

/** Fits V8's collector to a relay. `docs/performance.md` has what each saves. */
export function tuneHeap(): void {
  // On a large machine V8 lets the heap grow to four times what is alive in it.
  setFlagsFromString("--heap-growing-percent=100");
  // Each room's latest state outlives a collection, from which V8 would conclude that every state belongs in the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
