import * as v from "valibot";
import type { Context } from "../context/context";
import { HttpError } from "../context/errors";
import { Linking } from "../context/linking";
import { hashOf, newToken } from "../context/tokens";
import * as schema from "./schemas";

const RECENT_ROUNDS = 20;

export function guestRoutes(context: Context): void {
  const { app, backend, guests, allowances } = context;
  const linking = new Linking(context);

  app.post(
    "/api/guests",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Make a guest, with a bearer token",
        description: "With a link code or a recovery key, the token is a new device of that player, whose name stays.",
        body: v.object({
          name: schema.guestName,
          linkCode: v.optional(schema.text),
          recoveryKey: v.optional(schema.text),
        }),
        response: schema.answers(v.object({ ...schema.guest.entries, token: schema.text })),
      },
    },
    async (request) => {
      const token = newToken();
      const { name, linkCode, recoveryKey } = request.body;
      if (linkCode !== undefined && recoveryKey !== undefined)
        throw new HttpError(400, "malformed", "Give a link code or a recovery key, and not both.");
      const secret = linkCode ?? recoveryKey;
      const offer = secret === undefined ? null : await linking.find(request, secret);
      if (offer) await linking.accept(request, offer, token);
      const guest = offer?.guest ?? (await guests.withToken(token, name));
      await allowances.meet(request, hashOf(token));
      return { ...guest, token };
    },
  );

  app.post(
    "/api/me",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Name the guest",
        body: v.object({ name: schema.guestName }),
        response: schema.answers(schema.guest),
      },
    },
    (request, reply) => guests.recognise(request, reply, request.body.name),
  );

  app.get(
    "/api/me/rounds",
    {
      schema: {
        summary: "The guest's own recent rounds, newest first",
        response: schema.answers(v.object({ guest: schema.guest, rounds: v.array(schema.roundRecord) })),
      },
    },
    async (request, reply) => {
      const guest = await guests.recognise(request, reply);
      return { guest, rounds: await backend.archive.recentRounds(guest.id, RECENT_ROUNDS) };
    },
  );
}
