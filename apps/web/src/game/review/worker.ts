import { type Review, type ReviewedReplay, reviewReplay } from "@shadowdrop/bot";

/** The share that is done, and at last the review. */
export type ReviewNews = number | Review;

/** A long game has far more placements than a bar has pixels. */
const PROGRESS_STEP = 0.002;

addEventListener("message", ({ data }: MessageEvent<ReviewedReplay>) => {
  const tell = (news: ReviewNews): void => postMessage(news);
  let told = 0;
  const onProgress = (share: number): void => {
    if (share < told + PROGRESS_STEP) return;
    told = share;
    tell(share);
  };
  tell(reviewReplay(data, onProgress));
});
