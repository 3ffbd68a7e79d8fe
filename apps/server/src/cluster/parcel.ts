import { ByteReader, ByteWriter } from "@shadowdrop/engine";
import type { Frame } from "@shadowdrop/protocol";

/** A kind's place here is its number on the wire, which nodes of two releases share during an upgrade. */
const KINDS = ["question", "answer", "toRoom", "toSocket", "socketClosed", "roomClosed"] as const;
const [BYTES, TEXT, AS_BEFORE] = [0, 1, 2];
const FORMS = 3;

/** `id` is that of a question, or of the question that opened a connection. */
export interface Letter {
  readonly kind: (typeof KINDS)[number];
  readonly id: number;
  readonly body: Frame;
}

/** The letters that one node sends another in one message. */
export interface Parcel {
  readonly from: string;
  readonly letters: readonly Letter[];
}

export function encodeParcel({ from, letters }: Parcel): Buffer {
  const parts: Uint8Array[] = [new ByteWriter().block(Buffer.from(from)).finish()];
  for (const [index, { kind, id, body }] of letters.entries()) {
    // A room sends all its spectators the same frame, which then travels once.
    const form = body === letters[index - 1]?.body ? AS_BEFORE : typeof body === "string" ? TEXT : BYTES;
    const head = new ByteWriter().byte(KINDS.indexOf(kind) * FORMS + form).varint(id);
    if (form === AS_BEFORE) {
      parts.push(head.finish());
    } else {
      const bytes = typeof body === "string" ? Buffer.from(body) : body;
      parts.push(head.varint(bytes.length).finish(), bytes);
    }
  }
  return Buffer.concat(parts);
}

function textOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}

export function decodeParcel(bytes: Uint8Array): Parcel {
  const reader = new ByteReader(bytes);
  const from = textOf(reader.block());
  const letters: Letter[] = [];
  let body: Frame = "";
  while (reader.remaining > 0) {
    const head = reader.byte();
    const id = reader.varint();
    if (head % FORMS !== AS_BEFORE) body = head % FORMS === TEXT ? textOf(reader.block()) : reader.block();
    const kind = KINDS[Math.floor(head / FORMS)];
    if (kind) letters.push({ kind, id, body });
  }
  return { from, letters };
}
