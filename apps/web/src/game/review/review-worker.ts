/** One that is loaded and has nothing to do, so that a review needs no network. */
let spare: Worker | null = null;

export function takeReviewWorker(): Worker {
  const worker = spare ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  spare = null;
  return worker;
}

/** Keeps a worker for the next review: one that has finished, or else a new one. */
export function keepReviewWorker(worker: Worker = takeReviewWorker()): void {
  spare = worker;
  worker.onerror = () => {
    spare = null;
  };
}
