import { setFlagsFromString } from "node:v8";

/** `docs/performance.md` has what each saves. The young generation's size cannot be set this late, so `npm start` sets it. */
export const HEAP_FLAGS = [
  // On a large machine V8 lets the heap grow to four times what is alive in it.
  "--heap-growing-percent=100",
  // Each room's latest state outlives a collection, from which V8 would conclude that every state belongs in the old heap.
  "--no-allocation-site-pretenuring",
];

export function tuneHeap(): void {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
}
