import type { IncomingMessage } from "node:http";
import { ByteLog } from "@shadowdrop/relay";
import { MAX_REPLAY_BYTES } from "@shadowdrop/replay";
import { HttpError } from "../context/errors";
import { PROCESS_LIMITS } from "../limits/limits";
import type { ReplayThread, Ticket } from "./replay-thread";

/** A request's body. Only the bytes that have arrived count against the thread's limit, whatever it declares. */
export function receiveUpload(body: IncomingMessage, thread: ReplayThread, ticket: Ticket): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuse = (...why: ConstructorParameters<typeof HttpError>): void => ticket.abort(new HttpError(...why));
    const checkLength = (length: number): void => {
      if (length > MAX_REPLAY_BYTES) refuse(413, "tooLarge", `A replay is at most ${MAX_REPLAY_BYTES} bytes.`);
    };
    ticket.signal.throwIfAborted();
    const arrived = new ByteLog();
    const stall = setTimeout(
      () => refuse(408, "stalled", "The upload stopped arriving."),
      PROCESS_LIMITS.uploadStallMs,
    );
    const take = (bytes: Buffer): void => {
      stall.refresh();
      arrived.append(bytes);
      checkLength(arrived.length);
      thread.hold(ticket, arrived.length);
    };
    const finish = (): void => {
      clearTimeout(stall);
      resolve(arrived.from(0).slice());
      arrived.drop(arrived.length);
    };
    body.on("data", take).on("end", finish);
    ticket.signal.addEventListener("abort", () => {
      clearTimeout(stall);
      body.off("data", take).off("end", finish);
      arrived.drop(arrived.length);
      reject(ticket.signal.reason);
    });
    checkLength(Number(body.headers["content-length"]));
  });
}
