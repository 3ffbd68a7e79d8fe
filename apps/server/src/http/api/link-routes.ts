import type { LinkSecret } from "@shadowdrop/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { DEVICE_LIMITS } from "../../storage/devices/device-links";
import type { Context } from "../context/context";
import { deviceLabelOf } from "../context/device-label";
import { HttpError } from "../context/errors";
import { Linking, linkError } from "../context/linking";
import { newToken } from "../context/tokens";
import { player } from "./player-schemas";
import * as schema from "./schemas";

const ROUNDS_COUNTED = 100;

const typed = v.object({ code: schema.described(schema.text, "A link code or a recovery key") });

export function linkRoutes(context: Context): void {
  const { app, backend, guests, origins } = context;
  const { archive, devices, links } = backend;
  const linking = new Linking(context);
  const config = { allowance: "newRooms" } as const;

  async function make(kind: LinkSecret["kind"], request: FastifyRequest, reply: FastifyReply): Promise<string> {
    const { guest, device } = await guests.recogniseDevice(request, reply);
    const by = { id: device, label: deviceLabelOf(request) };
    const made = await (kind === "linkCode" ? links.makeCode(guest.id, by) : links.makeKey(guest.id, by));
    if (typeof made === "string") throw linkError(made, kind);
    return made.text;
  }

  async function hasWayBack(id: string): Promise<boolean> {
    return (await devices.list(id)).length > 1 || (await links.keyMadeAt(id)) !== null;
  }

  app.post(
    "/api/link-codes",
    {
      config,
      schema: {
        summary: "Make a code with which one other device becomes this guest",
        response: schema.answers(v.object({ code: schema.text, expiresInMs: schema.integer })),
      },
    },
    async (request, reply) => ({ code: await make("linkCode", request, reply), expiresInMs: DEVICE_LIMITS.linkCodeMs }),
  );

  app.post(
    "/api/me/recovery-key",
    {
      config,
      schema: {
        summary: "Make the guest's recovery key, in place of any earlier one",
        description: "Only its hash is stored, so it cannot be shown again.",
        response: schema.answers(v.object({ recoveryKey: schema.text })),
      },
    },
    async (request, reply) => ({ recoveryKey: await make("recoveryKey", request, reply) }),
  );

  app.post(
    "/api/me/link-preview",
    {
      config,
      schema: {
        summary: "Whom a code or key would make this device, and what it would give up. Nothing is spent",
        body: typed,
        response: schema.answers(
          v.object({
            becomes: schema.guest,
            current: schema.guest,
            history: v.object({
              hasChosenName: v.boolean(),
              rounds: schema.integer,
              hasMoreRounds: v.boolean(),
              rating: player.entries.rating,
            }),
            hasWayBack: v.boolean(),
          }),
        ),
      },
    },
    async (request, reply) => {
      const { guest: becomes } = await linking.find(request, request.body.code);
      const current = await guests.recognise(request, reply);
      const { length } = await archive.recentRounds(current.id, ROUNDS_COUNTED + 1);
      const history = {
        hasChosenName: (await archive.guestName(current.id)) !== null,
        rounds: Math.min(length, ROUNDS_COUNTED),
        hasMoreRounds: length > ROUNDS_COUNTED,
        rating: (await archive.players.player(current.id, current.id, devices.date()))?.rating ?? null,
      };
      return { becomes, current, history, hasWayBack: await hasWayBack(current.id) };
    },
  );

  app.post(
    "/api/me/link",
    {
      config,
      schema: {
        summary: "Make this device the player whose code or key it is",
        description: "For the server's own pages. It replaces the cookie, or gives a `token` in place of a bearer's.",
        body: typed,
        response: schema.answers(v.object({ ...schema.guest.entries, token: v.optional(schema.text) })),
      },
    },
    async (request, reply) => {
      // Not even for ALLOWED_ORIGINS: another site could make its visitors play as someone whom it controls.
      if (!origins.isOwn(request))
        throw new HttpError(403, "foreignOrigin", "Only this server's pages may do that. Use POST /api/guests.");
      const offer = await linking.find(request, request.body.code);
      const before = await guests.recogniseDevice(request, reply);
      if (before.guest.id === offer.guest.id) return offer.guest;
      const leavesList = await hasWayBack(before.guest.id);
      const token = newToken();
      await linking.accept(request, offer, token);
      // Nobody will hold the old token, so it should not stay on its player's list. The new one matters more.
      if (leavesList) await devices.signOut(before.guest.id, before.device).catch(() => null);
      return guests.handOver(request, reply, token) ? offer.guest : { ...offer.guest, token };
    },
  );
}
