import type { Action, Board } from "@shadowdrop/engine";
import {
  type ClientMessage,
  decodeRelayMessage,
  encodeClientMessage,
  liveRound,
  PROTOCOL_VERSION,
  type RefusalCode,
  type RelayMessage,
  type Request,
  type RoomRound,
  type RoomState,
} from "@shadowdrop/protocol";
import { audit } from "../audit";
import { playOn, steer } from "../hands";
import type { History } from "../invariants/history";
import type { Device } from "../world/device";
import { Page } from "../world/page";
import { Wire } from "../world/wire";
import { World } from "../world/world";

/** A client that says only what a test tells it to. */
export interface Puppet {
  readonly heard: RelayMessage[];
  refusals(): RefusalCode[];
  send(message: ClientMessage): void;
  play(prevActionId: number, actions: Action[]): void;
}

export function startWorld(heartbeatMs = 2000): World {
  const world = new World(1);
  world.machine.heartbeatMs = heartbeatMs;
  world.machine.start();
  return world;
}

/** One room in a faultless fake world, for tests that bring their own faults. The invariants are checked throughout. */
export class Table {
  constructor(
    readonly world: World,
    readonly code: string,
  ) {}

  static async open(world: World = startWorld(), isPublic = false): Promise<Table> {
    return new Table(world, await world.wait(world.machine.relay.create({ host: null, sit: false, public: isPublic })));
  }

  get history(): History {
    return this.world.witness.historyOf(this.code);
  }

  /** As it is stored. */
  get room(): RoomState {
    return this.history.room;
  }

  get round(): RoomRound {
    if (!this.room.round) throw new Error("There is no round");
    return this.room.round;
  }

  async join(who: string | Device): Promise<Page> {
    return this.live(new Page(typeof who === "string" ? this.world.device(who) : who, this.code));
  }

  async live(page: Page): Promise<Page> {
    await this.world.until(() => page.view.connection === "live" && page.wire?.isSound);
    return page;
  }

  async sit(name: string): Promise<Page> {
    const page = await this.join(name);
    await this.ask(page, { type: "sit" });
    return page;
  }

  /** The refusal's code, or null if the request was granted. */
  async ask(page: Page, request: Request): Promise<RefusalCode | null> {
    return (await this.world.wait(page.session.request(request)))?.code ?? null;
  }

  /** Sends the requests in the same instant. */
  askTogether(...asks: (readonly [Page, Request])[]): Promise<(RefusalCode | null)[]> {
    const answers = asks.map(async ([page, request]) => (await page.session.request(request))?.code ?? null);
    return this.world.wait(Promise.all(answers));
  }

  async startRound(...pages: Page[]): Promise<void> {
    for (const page of pages) await this.ask(page, { type: "ready", ready: true });
    await this.world.until(() => pages.every(({ view }) => view.phase === "playing"));
  }

  async roundEnd(withinMs?: number): Promise<RoomRound> {
    await this.world.until(() => !liveRound(this.room), withinMs);
    return this.round;
  }

  /** Plays well until a row is cleared. */
  async attack(page: Page): Promise<void> {
    const { rowsSent } = page.board as Board;
    while (page.board?.rowsSent === rowsSent) {
      await this.world.run(100);
      steer(page, page.board);
      page.press("hardDrop");
    }
  }

  /** Takes the guest's seat over, if they have one. */
  async puppet(device: Device, position: number | null = null): Promise<Puppet> {
    const heard: RelayMessage[] = [];
    const send = (message: ClientMessage): void => wire.send(encodeClientMessage(message));
    const wire = new Wire(device, this.code, {
      opened: () => send({ type: "hello", version: PROTOCOL_VERSION, tab: "t", page: "p", position, fresh: true }),
      received: (frame) => heard.push(decodeRelayMessage(frame)),
      closed: () => undefined,
    });
    this.world.witness.rogues.add(wire);
    device.trouble(Number.POSITIVE_INFINITY);
    await this.world.until(() => heard.some(({ type }) => type === "welcome"));
    send({ type: "request", id: 0, request: { type: "takeControl" } });
    await this.world.until(() => heard.some(({ type }) => type === "reply"));
    return {
      heard,
      refusals: () => heard.flatMap((message) => (message.type === "refusal" ? [message.refusal.code] : [])),
      send,
      play: (prevActionId, actions) => send({ type: "batch", round: this.round.number, prevActionId, actions }),
    };
  }

  /** Lets things settle, and holds the room to every invariant of the simulator. */
  async audit(): Promise<void> {
    await this.world.run(3000);
    audit(this.world, this.code);
    await this.world.run(0);
  }
}

interface Duel {
  readonly world: World;
  readonly table: Table;
  /** The host, in seat 0. */
  readonly ann: Page;
  readonly ben: Page;
}

export async function seated(world: World = startWorld()): Promise<Duel> {
  const table = await Table.open(world);
  return { world, table, ann: await table.sit("Ann"), ben: await table.sit("Ben") };
}

export async function playing(): Promise<Duel> {
  const duel = await seated();
  await duel.table.startRound(duel.ann, duel.ben);
  return duel;
}

/** Plays a piece every other frame, as well as it can. */
export function keepPlaying(page: Page): void {
  playOn(page, () => Number.POSITIVE_INFINITY);
}

/** Drops pieces within one instant until the well is full. */
export function topOut(page: Page): void {
  while (page.press("hardDrop"));
}
