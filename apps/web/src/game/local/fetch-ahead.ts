/** Fetches what a game loads only once it starts or ends, so that the connection may go in the meantime. */
export function fetchAhead(): void {
  void Promise.allSettled([
    import("../board/bonus"),
    import("../play/touch-buttons"),
    import("../sound/synth"),
    import("../summary/summary"),
    import("../replay-file/downloads"),
  ]);
}
