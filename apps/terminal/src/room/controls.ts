import type { Key } from "node:readline";
import type { RoomSession, RoomView } from "@shadowdrop/client";
import type { InputKind } from "@shadowdrop/engine";
import { freeSeatOf, LIMITS, type Request, refusalText } from "@shadowdrop/protocol";
import { CLOCK_TIME_HINT, parseClockTime } from "../clock-time";
import type { ControlState } from "../screen/scene";

const NOTICE_MS = 3000;

const INPUTS: Readonly<Record<string, InputKind>> = {
  left: "left",
  right: "right",
  down: "down",
  up: "rotateCw",
  x: "rotateCw",
  z: "rotateCcw",
  a: "rotate180",
  c: "hold",
  space: "hardDrop",
};
// A terminal tells of no key being released, so holding one cannot be timed: Shift stands in for that.
const SHIFTED_INPUTS: Readonly<Record<string, InputKind>> = {
  left: "slideLeft",
  right: "slideRight",
  down: "slideDown",
};

const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

/** What Enter asks for. */
function nextStep({ room, seat, phase, guest }: RoomView): Request | null {
  if (!room) return null;
  if (seat !== null) return phase === "playing" ? null : { type: "ready", ready: !room.seats[seat]?.ready };
  if (freeSeatOf(room) !== null || !room.settings.winnerStays) return { type: "sit" };
  return { type: "queue", queued: !room.queue.includes(guest?.id ?? "") };
}

export class Controls {
  private draft: string | null = null;
  private draftIsTime = false;
  private swapped = false;
  /** `confirms` is the key that it asks to have pressed again. */
  private notice: { readonly text: string; readonly until: number; readonly confirms?: string } | null = null;

  constructor(
    private readonly session: RoomSession,
    private readonly personPlays: boolean,
  ) {}

  stateAt(now: number): ControlState {
    const notice = this.notice && now < this.notice.until ? this.notice.text : null;
    return { draft: this.draft, draftIsTime: this.draftIsTime, swapped: this.swapped, notice };
  }

  /** Returns the exit status if the key ends the visit. */
  press(key: Key, now: number): number | null {
    const { name = "" } = key;
    const confirmed = this.notice?.confirms === name && now < this.notice.until;
    this.notice = null;
    const { view } = this.session;
    const inRound = view.seat !== null && view.phase === "playing";
    const confirm = (text: string): void => {
      this.notice = { text, until: now + NOTICE_MS, confirms: name };
    };

    if (this.draft !== null) this.type(key, this.draft);
    else if (name === "q" && (confirmed || !inRound)) return 0;
    else if (name === "q") confirm("Press Q again to resign and quit");
    else if (name === "g" && inRound && !confirmed) confirm("Press G again to resign");
    else if (name === "g" && inRound) this.ask({ type: "resign", round: view.room?.round?.number ?? 0 });
    else if (name === "t") this.startDraft(false);
    // In a round, S lies too near the turning keys to take the keyboard away.
    else if (name === "s" && !(inRound && this.personPlays)) this.startDraft(true);
    else if (name === "v") this.swapped = !this.swapped;
    else if (name === "p") this.ask({ type: "clock", command: { type: view.clock.running ? "pause" : "start" } });
    else if (this.personPlays) this.play(key, now);
    return null;
  }

  private play(key: Key, now: number): void {
    const { name = "" } = key;
    const input = (key.shift && SHIFTED_INPUTS[name]) || INPUTS[name];
    const request = isEnter(key) ? nextStep(this.session.view) : null;
    if (input) this.session.input(input, now);
    else if (request) this.ask(request);
  }

  private type(key: Key, draft: string): void {
    const { name, sequence = "" } = key;
    const letters = [...draft];
    if (isEnter(key) || name === "escape") this.draft = null;
    else if (name === "backspace") this.draft = letters.slice(0, -1).join("");
    else if (!/\p{Control}/u.test(sequence) && letters.length < LIMITS.messageLength) this.draft = draft + sequence;
    if (!isEnter(key) || !draft.trim()) return;
    if (this.draftIsTime) this.setClock(draft);
    else this.ask({ type: "say", text: draft });
  }

  private startDraft(isTime: boolean): void {
    this.draft = "";
    this.draftIsTime = isTime;
  }

  private setClock(text: string): void {
    const ms = parseClockTime(text);
    if (ms === null) this.tell(CLOCK_TIME_HINT);
    else this.ask({ type: "clock", command: { type: "set", ms } });
  }

  private tell(text: string): void {
    this.notice = { text, until: performance.now() + NOTICE_MS };
  }

  private ask(request: Request): void {
    void this.session.request(request).then((refusal) => {
      if (refusal) this.tell(refusalText(refusal));
    });
  }
}
