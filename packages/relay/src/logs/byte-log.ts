/** Bytes that grow at the end and are dropped from the front. One buffer costs far less than an object for each entry. */
export class ByteLog {
  private buffer = new Uint8Array(256);
  length = 0;

  append(bytes: Uint8Array): void {
    const needed = this.length + bytes.length;
    if (needed > this.buffer.length) this.move(0, needed * 2);
    this.buffer.set(bytes, this.length);
    this.length = needed;
  }

  /** A view, valid until the next change. */
  from(offset: number): Uint8Array {
    return this.buffer.subarray(offset, this.length);
  }

  /** Also gives back the memory that it no longer needs. */
  drop(count: number): void {
    this.move(count, (this.length - count) * 2);
    this.length -= count;
  }

  private move(offset: number, capacity: number): void {
    const buffer = new Uint8Array(capacity);
    buffer.set(this.from(offset));
    this.buffer = buffer;
  }
}
