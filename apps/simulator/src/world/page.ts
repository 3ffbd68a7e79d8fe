import { type Memory, RoomSession, type RoomView, type SessionOptions } from "@shadowdrop/client";
import type { Board, InputKind } from "@shadowdrop/engine";
import { liveRound } from "@shadowdrop/protocol";
import type { Device } from "./device";
import { Wire } from "./wire";

/** A browser tab, which outlives the pages that are loaded in it. */
export class Tab implements Memory {
  private text: string | null = null;

  load(): string | null {
    return this.text;
  }

  save(text: string): void {
    this.text = text;
  }
}

export interface PageOptions extends Pick<SessionOptions, "snapshot" | "watchOnly"> {
  readonly tab?: Tab;
  /** How often its timer fires while it is visible. */
  readonly frameMs?: number;
}

const OPEN_PAGES = new WeakMap<Device, readonly Page[]>();

/** Oldest first. */
export function pagesOn(device: Device): readonly Page[] {
  return OPEN_PAGES.get(device) ?? [];
}

/** One load of a room's page: a production session, and the timer that advances it. */
export class Page {
  readonly session: RoomSession;
  readonly tab: Tab;
  wire: Wire | null = null;
  /** Called after each timer while the page is visible. */
  onFrame: (() => void) | null = null;
  /** The timer's period while the tab is hidden, and null while it is visible. */
  throttleMs: number | null = null;
  private readonly frameMs: number;
  /** Changing it cancels the timer that is set. */
  private timer = 0;
  private readonly wake = (): void => this.session.wake();

  constructor(
    readonly device: Device,
    readonly code: string,
    { tab = new Tab(), frameMs = 50, ...options }: PageOptions = {},
  ) {
    device.trouble(0);
    device.pagesOpened++;
    device.wakeListeners.add(this.wake);
    OPEN_PAGES.set(device, [...pagesOn(device), this]);
    this.tab = tab;
    this.frameMs = frameMs;
    this.session = new RoomSession({
      ...options,
      connect: (listener) => {
        this.wire = new Wire(device, code, listener);
        return this.wire;
      },
      now: device.now,
      date: () => device.world.now,
      random: device.world.chance.fraction,
      memory: tab,
    });
    device.world.witness.opened(this);
    this.setTimer(0);
  }

  get view(): RoomView {
    return this.session.view;
  }

  /** The own board as drawn now, if this page is playing a round. */
  get board(): Board | null {
    const { room, seat, control } = this.view;
    const now = this.device.now();
    if (!room || seat === null || control !== "here" || !liveRound(room)) return null;
    const board = this.session.boardsAt(now)?.[seat] ?? null;
    if (board) this.device.world.witness.moves.drawn(this, board);
    return (this.session.roundTimeAt(now) ?? -1) < 0 ? null : board;
  }

  /** Returns the board after it, or null if it changed nothing. */
  press(kind: InputKind): Board | null {
    const board = this.session.input(kind) ? this.board : null;
    if (board) this.device.world.witness.moves.played(this, kind, board);
    return board;
  }

  hide(throttleMs: number): void {
    this.throttleMs = throttleMs;
    this.setTimer(throttleMs);
  }

  show(): void {
    if (this.throttleMs === null || !pagesOn(this.device).includes(this)) return;
    this.throttleMs = null;
    if (!this.device.isAsleep) this.session.wake();
    this.setTimer(this.frameMs);
  }

  /** `abruptly`, the session gets no last word, and the browser closes the socket. */
  close(abruptly = false): void {
    const { device } = this;
    if (!pagesOn(device).includes(this)) return;
    OPEN_PAGES.set(
      device,
      pagesOn(device).filter((page) => page !== this),
    );
    device.wakeListeners.delete(this.wake);
    device.trouble(0);
    this.timer++;
    if (abruptly) this.wire?.close();
    else this.session.close();
  }

  reload(options: PageOptions = {}): Page {
    this.close(true);
    return new Page(this.device, this.code, { ...options, tab: this.tab });
  }

  private setTimer(firstMs: number): void {
    const { device } = this;
    const timer = ++this.timer;
    const fire = (): void => {
      if (timer !== this.timer) return;
      if (!device.isAsleep) {
        this.session.advance();
        if (this.throttleMs === null) this.onFrame?.();
        else device.throttledAt = device.world.now;
      }
      const { scheduler } = device.world;
      scheduler.after(Math.max(this.throttleMs ?? this.frameMs, device.asleepUntil - scheduler.now), fire);
    };
    device.world.scheduler.after(firstMs, fire);
  }
}
