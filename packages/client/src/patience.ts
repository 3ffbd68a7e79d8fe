const PATIENCE_MS = 3000;
const RELAXED_PATIENCE_MS = 10_000;

interface Stakes {
  /** A seat, or one in the queue. */
  readonly hasPlace: boolean;
  readonly inRound: boolean;
  /** Whether the page has ever been welcomed. */
  readonly welcomed: boolean;
  /** Tries that were given up for their silence. One that was refused says nothing of how slow the network is. */
  readonly timeouts: number;
}

/** How long an acknowledgement, a ping's reply or a new socket may take before the connection is given up. */
export function patienceMs({ hasPlace, inRound, welcomed, timeouts }: Stakes): number {
  // Between rounds too, since a round can start on a socket that is already dead.
  if (hasPlace && (inRound || welcomed)) return PATIENCE_MS;
  // A page that does not know yet may have a seat, or a slow network: it waits longer after each timeout.
  return welcomed ? RELAXED_PATIENCE_MS : Math.min(RELAXED_PATIENCE_MS, PATIENCE_MS * (timeouts + 1));
}
