import { relayTime, remainingAt } from "@shadowdrop/clock";
import {
  type Batch,
  type ClientMessage,
  decodeClientMessage,
  type Frame,
  hasReceipt,
  type Invalid,
  type Pong,
  type Refusal,
  refusal,
  seatOf,
  staleness,
} from "@shadowdrop/protocol";
import type { Audience } from "./audience";
import type { Connection } from "./connection";
import type { RoomLedger } from "./kind";
import { controllerOf } from "./presence";
import type { Referee } from "./referee";
import { randomId, type Services } from "./services";

/** Greets a room's connections, and answers what they say. */
export class MessageHandler {
  private readonly instance: string;

  constructor(
    private readonly ledger: RoomLedger,
    private readonly audience: Audience,
    private readonly referee: Referee,
    private readonly services: Services,
  ) {
    this.instance = randomId(services);
  }

  welcome(connection: Connection): void {
    if (!connection.isPresent) return;
    const { hello, guest } = connection.visitor;
    const { instance, services } = this;
    const sameLog = hello.instance === undefined || hello.instance === instance;
    this.audience.backfill(connection, sameLog ? hello.position : null, services.now());
    if (seatOf(this.ledger.committed, guest.id) !== null) this.audience.findPlayers();
    const { heartbeatMs, build } = services;
    const { position } = this.ledger.committed;
    connection.send({ type: "welcome", guest, position, instance, heartbeatMs, build, keepsReceipts: true });
  }

  hear(connection: Connection, frame: Frame, now: number): void {
    const why = this.answer(connection, decodeClientMessage(frame), now);
    if (why) connection.send({ type: "refusal", refusal: why });
  }

  private answer(connection: Connection, message: ClientMessage | Invalid, now: number): Refusal | null {
    switch (message.type) {
      case "batch":
        return this.play(connection, message, now);
      case "ping":
        this.audience.catchUp(connection, now);
        connection.send(this.pong(message.id, now));
        return null;
      case "request":
        this.reply(connection, message.id, this.ask(connection, message, now));
        return null;
      case "backfill":
        if (!connection.requests.take(now)) return refusal("tooFast");
        this.audience.backfill(connection, message.position, now);
        return null;
      case "hello":
        return refusal("helloFirst");
      case "invalid":
        if (message.id === null) return message.refusal;
        this.reply(connection, message.id, message.refusal);
        return null;
    }
  }

  private play(connection: Connection, batch: Batch, now: number): Refusal | null {
    const { ledger } = this;
    const before = ledger.head;
    const told = this.services.timeBatch?.();
    const why = this.referee.batch(connection, batch, now);
    if (told && ledger.head !== before) ledger.whenCommitted(told);
    return why;
  }

  private ask(
    connection: Connection,
    { id, request, once }: Extract<ClientMessage, { type: "request" }>,
    now: number,
  ): Refusal | null {
    if (connection.visitor.hello.watchOnly) return refusal("watchOnly");
    const { head } = this.ledger;
    const receipt = once && { member: connection.guest.id, page: once.page, id };
    // Before any refusal, which would say of a request that was carried out that it was not.
    if (receipt && hasReceipt(head, receipt)) return null;
    const stale = receipt && staleness(head, receipt, once, now);
    if (stale) return stale;
    if (!connection.requests.take(now)) return refusal("tooFast");
    const why = this.referee.request(connection.guest, controllerOf(connection), request, now, receipt);
    if (!why && request.type === "rename") this.renamed(connection, request.name);
    return why;
  }

  private renamed(connection: Connection, name: string): void {
    const { ledger, services } = this;
    const guest = { id: connection.guest.id, name };
    connection.guest = guest;
    if (connection.visitor.isPassing) return;
    ledger.whenCommitted(() => {
      services.archive.storeGuest(guest).catch((error) => services.report(error, ledger.head.code));
    });
  }

  /** After the entries that it caused, and those that it was judged against. */
  private reply(connection: Connection, id: number, why: Refusal | null): void {
    this.ledger.whenCommitted(() => {
      this.audience.catchUp(connection, this.services.now());
      connection.send({ type: "reply", id, refusal: why });
    });
  }

  private pong(id: number, now: number): Pong {
    const { countdown, revision } = this.ledger.committed.clock;
    const clock = countdown && {
      revision,
      remainingMs: remainingAt(countdown, relayTime(now)),
      running: countdown.running,
    };
    return { type: "pong", id, now, clock };
  }
}
