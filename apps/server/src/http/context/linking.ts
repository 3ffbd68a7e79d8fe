import { type Guest, type LinkSecret, parseLinkSecret } from "@shadowdrop/protocol";
import type { FastifyRequest } from "fastify";
import { DEVICE_LIMITS, type LinkFault } from "../../storage/devices/device-links";
import type { Context } from "./context";
import { deviceLabelOf } from "./device-label";
import { HttpError } from "./errors";
import { hashOf, SignedOut } from "./tokens";

const UNKNOWN = {
  linkCode:
    "That code is mistyped, used or more than ten minutes old. Check it, or make a new one on the other device.",
  recoveryKey: "That recovery key is mistyped, or has been replaced by a newer one.",
} as const;

const NOT_A_SECRET =
  "A link code has 10 letters and digits, and a recovery key has 25. Neither has 0, 1, I, L, O or U.";

export function linkError(fault: LinkFault, kind: LinkSecret["kind"]): Error {
  if (fault === "signedOut") return new SignedOut();
  if (fault === "unknown") return new HttpError(404, "unknownCode", UNKNOWN[kind], { cause: kind });
  return new HttpError(
    409,
    "tooManyDevices",
    `A player can have ${DEVICE_LIMITS.devices} devices. Sign one out first.`,
    { most: DEVICE_LIMITS.devices },
  );
}

/** A good code or key, and whose it is. */
interface Offer {
  readonly secret: LinkSecret;
  readonly guest: Guest;
}

/** How a request uses a link code or a recovery key. */
export class Linking {
  constructor(private readonly context: Context) {}

  /** An address that has tried too many wrong ones is told nothing more for a while, right or wrong. */
  async find(request: FastifyRequest, typed: string): Promise<Offer> {
    const { backend, allowances, guests } = this.context;
    const secret = parseLinkSecret(typed);
    const player = secret && (await backend.links.playerFor(secret));
    const { isExceeded, ttlInSeconds } = await allowances.spend("wrongLinks", request, player === null);
    if (isExceeded)
      throw new HttpError(429, "tooFast", `Too many wrong codes from this address. Try again in ${ttlInSeconds} s.`, {
        cause: "wrongLinkCodes",
        seconds: ttlInSeconds,
      });
    if (secret === null) throw new HttpError(400, "malformed", NOT_A_SECRET, { cause: "notASecret" });
    if (player === null) throw linkError("unknown", secret.kind);
    return { secret, guest: await guests.withId(player) };
  }

  /** Makes a new token one of that player's devices. */
  async accept(request: FastifyRequest, { secret, guest }: Offer, token: string): Promise<void> {
    const device = { id: hashOf(token), label: deviceLabelOf(request) };
    const fault = await this.context.backend.links.link(guest.id, secret, device);
    if (fault) throw linkError(fault, secret.kind);
  }
}
