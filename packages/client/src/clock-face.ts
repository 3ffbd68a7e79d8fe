import {
  applyCommand,
  type Countdown,
  type CountdownCommand,
  type CountdownDisplay,
  type LocalTime,
  localTime,
  MAX_COUNTDOWN_MS,
  type RelayTime,
  reanchor,
  relayTime,
  remainingAt,
  showCountdown,
} from "@shadowdrop/clock";
import type { Pong, TableClock } from "@shadowdrop/protocol";

/** The relay's version of a player's own change differs from theirs by about half a round trip. */
const SAME_CHANGE_MS = 1000;

/** How long the player's own change is shown without the relay's word for it. */
const GUESS_MS = 1200;

/** Changes that the relay has not answered, with the display and revision from before them. */
interface Guess {
  readonly display: CountdownDisplay;
  readonly revision: number | null;
  readonly since: number;
  unanswered: number;
}

/** This client's one copy of the table clock, in local time. */
export class ClockFace {
  display: CountdownDisplay;
  /** The revision that is on display; null while it is the player's own change, ahead of the relay. */
  private revision: number | null = 0;
  private openGuess: Guess | null = null;
  private anchored = false;

  constructor(
    private readonly toLocal: (relay: RelayTime) => LocalTime,
    now: number,
  ) {
    this.display = showCountdown(null, localTime(now));
  }

  /** Shows the player's own change at once. Nothing from the relay undoes it until the returned function is called. */
  guess(command: CountdownCommand, now: number): () => void {
    const at = localTime(now);
    const guess = this.openGuess ?? { display: this.display, revision: this.revision, since: now, unanswered: 0 };
    const current = { remainingMs: remainingAt(this.display, at), running: this.display.running, at };
    // The relay refuses any other command, and says why.
    const isPossible =
      command.type === "set"
        ? command.ms === command.ms >>> 0 && command.ms <= MAX_COUNTDOWN_MS
        : command.type === "start" || command.type === "pause";
    const changed = isPossible ? applyCommand(current, command, at) : current;
    if (changed !== current) this.display = showCountdown(changed, at);
    this.revision = null;
    this.openGuess = guess;
    guess.unanswered++;
    return () => {
      if (--guess.unanswered === 0 && this.openGuess === guess) this.openGuess = null;
    };
  }

  /** Goes back to what the other screens show, if a guess has lost its connection or waited too long. */
  doubt(isConnected: boolean, now: number): void {
    const guess = this.openGuess;
    if (!guess || (isConnected && now - guess.since < GUESS_MS)) return;
    this.display = guess.display;
    this.revision = guess.revision;
    this.openGuess = null;
  }

  /** Does nothing unless the clock has been changed, so a new round or a snapshot leaves the display alone. */
  follow({ countdown, revision }: TableClock, now: number): void {
    if (this.openGuess || revision === this.revision) return;
    const at = localTime(now);
    const target: Countdown<LocalTime> | null = countdown && { ...countdown, at: this.toLocal(countdown.at) };
    const confirmsOwn =
      this.revision === null &&
      target?.running === this.display.running &&
      Math.abs(remainingAt(target, at) - remainingAt(this.display, at)) < SAME_CHANGE_MS;
    this.display = confirmsOwn ? reanchor(this.display, target, at) : showCountdown(target, at);
    this.revision = revision;
  }

  heard({ clock, now: readAt }: Pong, now: number): void {
    const wasAnchored = this.anchored;
    this.anchored = true;
    // A reading of any other revision was already in flight when the clock changed.
    if (clock?.revision !== this.revision) return;
    const target = { remainingMs: clock.remainingMs, running: clock.running, at: this.toLocal(relayTime(readAt)) };
    // Until the first reply the display went by the page's age, which can only leave it behind.
    this.display = wasAnchored ? reanchor(this.display, target, localTime(now)) : showCountdown(target, localTime(now));
  }
}
