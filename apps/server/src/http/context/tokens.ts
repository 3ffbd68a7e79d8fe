import { createHash, randomBytes } from "node:crypto";
import { refusal } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";

export const TOKEN = /^[\w-]{43}$/;

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** The id of the device that holds a token. For a player's first device, it is also the player's. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest().subarray(0, 15).toString("base64url");
}

export function checkedHashOf(token: string | undefined): string {
  if (token === undefined || !TOKEN.test(token)) throw new Refused(refusal("badToken"));
  return hashOf(token);
}

export class SignedOut extends Refused {
  constructor() {
    super(refusal("badToken", { cause: "signedOut" }));
  }
}
