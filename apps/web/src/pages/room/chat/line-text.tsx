import { formatCountdown } from "@shadowdrop/clock";
import type { LogCode, LogLine } from "@shadowdrop/protocol";
import type { ComponentChild, VNode } from "preact";
import { rich } from "../../../ui/words";

/** Whatever any line's sentence names. */
type Values = Readonly<Record<string, ComponentChild>>;

const LINES: Readonly<Record<LogCode, (values: Values) => ComponentChild>> = {
  joined: (values) => rich("{name} joined the room", values),
  left: (values) => rich("{name} left the room", values),
  renamed: (values) => rich("{name} is the new name of {other}", values),
  becameHost: (values) => rich("{name} is now the host", values),
  becameStandIn: (values) => rich("{name} stands in for the host", values),
  muted: (values) => rich("{name} was muted by the host", values),
  unmuted: (values) => rich("{name} may chat again", values),
  removed: (values) => rich("{name} was removed by the host", values),
  seatTaken: (values) => rich("{name} took a seat", values),
  seatLeft: (values) => rich("{name} left their seat", values),
  seatFreed: (values) => rich("{name} had their seat freed", values),
  seatLost: (values) => rich("{name} made way for the next player", values),
  passedOver: (values) => rich("{name} was passed over", values),
  queueJoined: (values) => rich("{name} joined the queue", values),
  queueLeft: (values) => rich("{name} left the queue", values),
  roundWon: (values) =>
    rich(
      "{reason, select, forfeit {{name} won round {round} by forfeit} resign {{name} won round {round} by resignation} timeLimit {{name} won round {round} at the time limit} other {{name} won round {round}}}",
      values,
    ),
  roundDrawn: (values) =>
    rich(
      "{reason, select, forfeit {Round {round} was drawn by forfeit} resign {Round {round} was drawn by resignation} timeLimit {Round {round} was drawn at the time limit} other {Round {round} was drawn}}",
      values,
    ),
  matchWon: (values) =>
    rich(
      "{reason, select, time {{name} took the match {score} on time} left {{name} took the match {score} after a seat was left} other {{name} took the match {score}}}",
      values,
    ),
  matchDrawn: (values) => rich("The match was drawn {score}", values),
  matchVoid: (values) => rich("The match was cut short at {score}, with no winner", values),
  matchForfeited: (values) => rich("{name} took the match by forfeit, from {other}", values),
  matchStood: (values) => rich("{name} took the match {score}, as neither player got ready", values),
  settingsChanged: (values) => rich("{name} changed the room's settings", values),
  clockSet: (values) => rich("{name} set the clock to {time}", values),
  clockStarted: (values) => rich("{name} started the clock at {time}", values),
  clockPaused: (values) => rich("{name} paused the clock at {time}", values),
  matchClockSet: (values) => rich("The clock is set to {time} for the match", values),
  matchClockStarted: (values) => rich("The clock runs from {time}", values),
  matchClockPaused: (values) => rich("The clock waits at {time} for a player who is away", values),
  clockSetProposed: (values) => rich("{name} asks to set the clock to {time}", values),
  clockStartProposed: (values) => rich("{name} asks to start the clock", values),
  clockPauseProposed: (values) => rich("{name} asks to pause the clock", values),
  timeCalled: (values) => rich("{name} calls: Time on the Round!", values),
};

interface AnyValues {
  readonly formerName?: string;
  readonly loser?: string;
  readonly won?: number;
  readonly lost?: number;
  readonly wins?: readonly number[];
  readonly ms?: number;
}

const marked = (name: string | null | undefined): VNode => <bdi class="log-name">{name}</bdi>;

/** In the reader's language, but for a line from an older or newer relay, which has only its English. */
export function LineText({ line: { kind, name, text, code, values } }: { readonly line: LogLine }): VNode {
  if (!code || !Object.hasOwn(LINES, code)) {
    return (
      <>
        {name && [marked(name), kind === "chat" ? ": " : " "]}
        <bdi>{text}</bdi>
      </>
    );
  }
  const { formerName, loser, won, lost, wins = [won, lost], ms = 0 } = (values ?? {}) as AnyValues;
  const named = { name: marked(name), other: marked(formerName ?? loser) };
  return <>{LINES[code]({ ...values, ...named, score: wins.join("–"), time: formatCountdown(ms) })}</>;
}
