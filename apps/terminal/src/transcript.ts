import type { RoomSession, RoomView } from "@shadowdrop/client";
import { logLine } from "./screen/log";
import { paint } from "./screen/paint";

/** For output that is not a screen: prints the room's log as it grows. Returns the function that stops it. */
export function printTranscript(session: RoomSession, output: NodeJS.WritableStream): () => void {
  let printedId = -1;
  const print = ({ room }: RoomView): void => {
    const lines = room?.log.filter(({ id }) => id > printedId) ?? [];
    for (const line of lines) output.write(`${paint(logLine(line), "none")}\n`);
    printedId = lines.at(-1)?.id ?? printedId;
  };
  print(session.view);
  return session.subscribe(print);
}
