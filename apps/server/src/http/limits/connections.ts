import type { Socket } from "node:net";
import { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { addressOf } from "./address";
import { FairBudget } from "./fair-budget";
import { PROCESS_LIMITS } from "./limits";

function cutOff(socket: Socket): void {
  // Node has no public way to stop it making, and keeping, a request of all that it has read: up to 2,000 of them.
  const { parser } = socket as { parser?: { onIncoming(): number } | null };
  if (parser) parser.onIncoming = () => 0;
  // A reset also frees what the kernel holds for it.
  socket.resetAndDestroy();
}

/** Bounds the memory that clients can hold by opening connections, and by asking for what they do not read. */
export class Connections {
  private readonly open = new FairBudget(PROCESS_LIMITS.connections, cutOff);
  private readonly unread = new FairBudget(PROCESS_LIMITS.unreadBytes, cutOff);
  /** What each holds besides the bytes that it has yet to write. */
  private readonly pending = new WeakMap<Socket, number>();
  private pipelinedInTurn = 0;

  /** Before any other hook is added. */
  constructor(app: FastifyInstance) {
    app.server.on("connection", (socket: Socket) => {
      this.open.hold(socket, addressOf(socket.remoteAddress), 1);
      socket.once("close", () => {
        this.open.release(socket);
        this.unread.release(socket);
      });
    });
    app.addHook("onRequest", (request, reply, done) => this.awaitTurn(request, reply, done));
    // Requests that waited for the same thing would have all their answers made before the first was sent or counted.
    app.addHook("preSerialization", (_request, _reply, payload, done) => void setImmediate(done, null, payload));
  }

  /** An `onSend` hook, to come after any that changes the answer. */
  readonly watchAnswer = async (request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> => {
    const measure = (): void => this.measure(request);
    reply.raw.once("prefinish", measure).once("close", measure);
    if (payload instanceof Readable) {
      reply.raw.on("drain", measure);
      payload.on("pause", () => setImmediate(measure));
      // A file has a length. Anything else is being made as it goes.
      if (!reply.hasHeader("content-length")) {
        this.measure(request, PROCESS_LIMITS.exportBytes);
        reply.raw.once("close", () => this.measure(request, -PROCESS_LIMITS.exportBytes));
      }
    }
    // A string would be held twice over, and counted in characters.
    return typeof payload === "string" ? Buffer.from(payload) : payload;
  };

  /** It has become a WebSocket, and those are counted by themselves. Call the result after each write. */
  upgraded(request: FastifyRequest): () => void {
    const { socket } = request.raw;
    this.open.release(socket);
    socket.on("drain", () => this.unread.release(socket));
    return () => {
      if (socket.writableNeedDrain) this.measure(request);
    };
  }

  /** Node would handle every pipelined request at once, and keep all the answers until they were read. */
  private awaitTurn(request: FastifyRequest, { raw: response }: FastifyReply, proceed: () => void): void {
    if (response.socket) {
      proceed();
      return;
    }
    // What a connection holds is freed only after this turn of the event loop, too late to make space for more.
    if (this.pipelinedInTurn++ === 0) {
      setImmediate(() => {
        this.pipelinedInTurn = 0;
      });
    }
    if (this.pipelinedInTurn > PROCESS_LIMITS.pipelinedAtOnce) cutOff(request.raw.socket);
    this.measure(request, PROCESS_LIMITS.pipelinedRequestBytes);
    response.once("socket", () => {
      this.measure(request, -PROCESS_LIMITS.pipelinedRequestBytes);
      setImmediate(proceed);
    });
  }

  private measure(request: FastifyRequest, pendingChange = 0): void {
    const { socket } = request.raw;
    const pending = (this.pending.get(socket) ?? 0) + pendingChange;
    if (pendingChange !== 0) this.pending.set(socket, pending);
    const held = socket.destroyed ? 0 : pending + socket.writableLength;
    if (held === 0) this.unread.release(socket);
    else this.unread.hold(socket, addressOf(request.ip), held);
  }
}
