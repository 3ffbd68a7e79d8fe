import * as v from "valibot";
import type { Context } from "../context/context";
import { newToken } from "../context/guests";
import * as schema from "./schemas";

const RECENT_ROUNDS = 20;

export function guestRoutes({ app, backend, guests, allowances }: Context): void {
  app.post(
    "/api/guests",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Make a guest, with a bearer token",
        body: v.object({ name: schema.guestName }),
        response: schema.answers(v.object({ ...schema.guest.entries, token: schema.text })),
      },
    },
    async (request) => {
      const token = newToken();
      const guest = await guests.withToken(token, request.body.name);
      await allowances.meet(request, guest.id);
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
