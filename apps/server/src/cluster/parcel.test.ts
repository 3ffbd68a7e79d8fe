import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeParcel, encodeParcel } from "./parcel";

const plain = ({ from, letters }) => ({
  from,
  letters: letters.map(({ body, ...rest }) => ({ ...rest, body: typeof body === "string" ? body : [...body] })),
});

it("carries letters in order, and keeps text and bytes apart", () => {
  const letter = fc.record({
    kind: fc.constantFrom("question", "answer", "toRoom", "toSocket", "socketClosed", "roomClosed"),
    id: fc.maxSafeNat(),
    body: fc.oneof(fc.string({ unit: "grapheme" }), fc.uint8Array(), fc.constant(Uint8Array.of(7))),
  });
  fc.assert(
    fc.property(fc.record({ from: fc.string(), letters: fc.array(letter) }), (parcel) => {
      expect(plain(decodeParcel(encodeParcel(parcel)))).toEqual(plain(parcel));
    }),
  );
});

it("carries a frame for many spectators once", () => {
  const body = new Uint8Array(1000);
  const letters = Array.from({ length: 100 }, (_, id) => ({ kind: "toSocket", id, body }));
  expect(encodeParcel({ from: "a", letters }).length).toBeLessThan(1300);
});
