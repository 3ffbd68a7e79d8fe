import type { IncomingMessage } from "node:http";
import { ByteLog } from "@shadowdrop/relay";
import { MAX_REPLAY_BYTES } from "@shadowdrop/replay";
import type { FastifyReply } from "fastify";
import { HttpError } from "../context/errors";
import type { App } from "../context/typed-app";
import { addressOf } from "../limits/address";
import { PROCESS_LIMITS } from "../limits/limits";
import type { ReplayThread, Ticket } from "./replay-thread";

export const FILE = { type: "string", format: "binary" };
/** For the schema, and for the options, of a route that takes a replay. */
export const REPLAY_BODY = { consumes: ["application/octet-stream"], body: FILE };
export const REPLAY_ROUTE = { config: { allowance: "verifications" }, validatorCompiler: () => () => true } as const;

/** The body of these routes is the file, whatever the sender calls it. They read it with `receiveReplay`. */
export function takingReplays(app: App, addRoutes: (scope: App) => void): void {
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));
    addRoutes(scope as App);
  });
}

/** One that is given up when the answer ends or the connection closes. */
export function ticketFor({ request, raw }: FastifyReply, thread: ReplayThread): Ticket {
  const ticket = thread.ticket(addressOf(request.ip));
  const end = (): void => ticket.abort(new HttpError(408, "stalled", "The connection closed."));
  if (request.raw.socket.destroyed) end();
  else raw.once("close", end);
  return ticket;
}

export async function receiveReplay(
  reply: FastifyReply,
  thread: ReplayThread,
): Promise<{ readonly bytes: Uint8Array; readonly ticket: Ticket }> {
  const ticket = ticketFor(reply, thread);
  const bytes = await receiveUpload(reply.request.raw, thread, ticket).catch((error) => {
    // The rest of it is not worth waiting for.
    reply.header("connection", "close");
    throw error;
  });
  return { bytes, ticket };
}

/** A request's body. Only the bytes that have arrived count against the thread's limit, whatever it declares. */
function receiveUpload(body: IncomingMessage, thread: ReplayThread, ticket: Ticket): Promise<Uint8Array> {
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
