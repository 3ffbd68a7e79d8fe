import { setFlagsFromString } from "node:v8";

/** Lets the heap grow to twice what is alive in it. On a large machine V8 allows four times, and a full relay then passes 512 MB. */
export function boundHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=100");
}
