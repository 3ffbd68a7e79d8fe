import type { Review } from "@shadowdrop/bot";
import type { Replay } from "@shadowdrop/replay";
import { useLayoutEffect, useState } from "preact/hooks";
import { keepReviewWorker, takeReviewWorker } from "./review-worker";
import type { ReviewNews } from "./worker";

/** So that coming back from watching a replay does not review it again. */
const finished = new WeakMap<Replay, Review>();

export type Reviewing =
  | { readonly phase: "working"; readonly share: number }
  | { readonly phase: "failed"; readonly retry: () => void }
  | { readonly phase: "done"; readonly review: Review };

/** Reviews a replay in a worker, which is stopped if nobody waits for it any more. */
export function useReview(replay: Replay): Reviewing {
  const [news, setNews] = useState<ReviewNews | null>(finished.get(replay) ?? 0);
  const isWorking = typeof news === "number";
  useLayoutEffect(() => {
    if (!isWorking) return;
    const worker = takeReviewWorker();
    worker.onerror = () => setNews(null);
    worker.onmessage = ({ data }: MessageEvent<ReviewNews>) => {
      if (typeof data !== "number") finished.set(replay, data);
      setNews(data);
    };
    worker.postMessage(replay);
    return () => (finished.has(replay) ? keepReviewWorker(worker) : worker.terminate());
  }, [isWorking]);

  if (news === null) return { phase: "failed", retry: () => setNews(0) };
  return typeof news === "number" ? { phase: "working", share: news } : { phase: "done", review: news };
}
