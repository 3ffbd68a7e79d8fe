import * as must from "@shadowdrop/checks";
import { type Action, actionTime } from "./action";

/** Bytes that end early or hold an impossible value. */
export class MalformedBytes extends Error {
  override readonly name = "MalformedBytes";
}

const SPARE_BYTES = 16_384;

/** The buffer of the last writer to finish, for the next to use: a relay makes several writers for every batch. */
let spare: Uint8Array<ArrayBuffer> | null = null;

/** Writes the varints and action lists that the wire, the log and binary replays are made of. */
export class ByteWriter {
  private buffer = spare ?? new Uint8Array(64);
  private length = 0;

  constructor() {
    spare = null;
  }

  byte(value: number): this {
    must.beWhole("byte", value, 0, 255);
    return this.put(value);
  }

  /** An unsigned LEB128 integer of up to 53 bits. */
  varint(value: number): this {
    must.beWhole("varint", value, 0, Number.MAX_SAFE_INTEGER);
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.put((rest & 127) | 128);
    return this.put(rest);
  }

  bytes(bytes: Uint8Array): this {
    must.beList("bytes", bytes);
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** A length, then that many bytes. */
  block(bytes: Uint8Array): this {
    must.beList("bytes", bytes);
    return this.varint(bytes.length).bytes(bytes);
  }

  /**
   * Each action less the earliest that could stand in its place, so most take two bytes. The count is not written.
   * `afterMs` is the time of the action before the first.
   */
  actions(actions: readonly Action[], afterMs = -1): this {
    must.beList("actions", actions);
    must.beWhole("afterMs", afterMs);
    let earliestMs = afterMs + 1;
    for (const action of actions) {
      must.beWhole("action", action);
      if (action < earliestMs * 16) throw new RangeError("Action times must strictly increase");
      this.varint(action - earliestMs * 16);
      earliestMs = actionTime(action) + 1;
    }
    return this;
  }

  finish(): Uint8Array<ArrayBuffer> {
    const written = this.buffer.slice(0, this.length);
    if (this.buffer.length > this.length && this.buffer.length <= SPARE_BYTES) spare = this.buffer;
    // It is full, so writing on moves to a new one and leaves the caller's alone.
    this.buffer = written;
    return written;
  }

  private put(byte: number): this {
    this.makeRoom(1);
    this.buffer[this.length++] = byte;
    return this;
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what `ByteWriter` wrote. Every method throws `MalformedBytes` rather than read past the end. */
export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    must.beList("bytes", bytes);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  byte(): number {
    this.need(1);
    return this.bytes[this.offset++] as number;
  }

  varint(): number {
    let value = 0;
    for (let scale = 1; scale <= 2 ** 49; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128 && value <= Number.MAX_SAFE_INTEGER) return value;
    }
    throw new MalformedBytes(`a number ending at byte ${this.offset} is too large`);
  }

  block(): Uint8Array {
    const length = this.varint();
    this.need(length);
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  actions(count: number, afterMs = -1): Action[] {
    must.beWhole("count", count, 0);
    must.beWhole("afterMs", afterMs);
    this.need(count);
    const actions: Action[] = [];
    let earliestMs = afterMs + 1;
    while (actions.length < count) {
      const action = this.varint() + earliestMs * 16;
      actions.push(action);
      earliestMs = actionTime(action) + 1;
    }
    return actions;
  }

  private need(count: number): void {
    if (count > this.remaining) throw new MalformedBytes(`the data is cut short after ${this.bytes.length} bytes`);
  }
}
