import * as v from "valibot";
import type { Context } from "../context/context";
import { newToken } from "../context/guests";
import * as schema from "./schemas";

const RECENT_ROUNDS = 20;

export function guestRoutes({ app, backend, guests, guards }: Context): void {
  app.post(
    "/api/guests",
    {
      config: { rateLimit: guards.eachMinute("newRooms") },
      schema: {
        summary: "Make a guest, with a bearer token",
        body: v.object({ name: schema.guestName }),
        response: schema.answers(v.object({ ...schema.guest.entries, token: schema.text })),
      },
    },
    async ({ body }) => {
      const token = newToken();
      return { ...(await guests.withToken(token, body.name)), token };
    },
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
