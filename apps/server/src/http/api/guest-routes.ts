import type { Context } from "../context/context";
import { newToken } from "../context/guests";
import * as schema from "./schemas";

const RECENT_ROUNDS = 20;

interface Named {
  readonly name?: string;
}

export function guestRoutes({ app, backend, guests, guards }: Context): void {
  app.post<{ Body: Named }>(
    "/api/guests",
    {
      config: { rateLimit: guards.eachMinute("newRooms") },
      schema: {
        summary: "Make a guest, with a bearer token",
        body: schema.object({ name: schema.guestName }, ["name"]),
        response: schema.answers(schema.object({ id: schema.text, name: schema.text, token: schema.text })),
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
        response: schema.answers(schema.object({ guest: schema.guest, rounds: schema.listOf(schema.roundRecord) })),
      },
    },
    async (request, reply) => {
      const guest = await guests.recognise(request, reply);
      return { guest, rounds: await backend.archive.recentRounds(guest.id, RECENT_ROUNDS) };
    },
  );
}
