import { keepReviewWorker } from "../review/review-worker";

/** Fetches all that a local game's page loads late, so that the connection may go. Plain http has no offline copy to do it. */
export function fetchAhead(): void {
  keepReviewWorker();
  void Promise.allSettled([
    import("../board/bonus"),
    import("../fumen/fumen-dialogs"),
    import("../input/gamepad"),
    import("../play/touch-buttons"),
    import("../refusals/api-error-text"),
    import("../replay-file/downloads"),
    import("../settings-dialog/settings-dialog"),
    import("../sound/synth"),
    import("../summary/summary"),
  ]);
}
