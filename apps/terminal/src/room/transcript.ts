import type { RoomSession, RoomView } from "@shadowdrop/client";
import { logLine } from "../screen/log";
import { paint } from "../screen/paint";

/** For output that is not a screen: prints the room's log as it grows. Returns the function that stops it. */
export function printTranscript(session: RoomSession, output: NodeJS.WritableStream): () => void {
  let printedId = -1;
  let wasRated = false;
  const print = ({ room }: RoomView): void => {
    const lines = room?.log.filter(({ id }) => id > printedId) ?? [];
    for (const line of lines) output.write(`${paint(logLine(line), "none")}\n`);
    printedId = lines.at(-1)?.id ?? printedId;
    const isRated = room?.settings.rated ?? false;
    if (isRated !== wasRated) output.write(`* The room is ${isRated ? "rated" : "no longer rated"}\n`);
    wasRated = isRated;
  };
  print(session.view);
  return session.subscribe(print);
}
