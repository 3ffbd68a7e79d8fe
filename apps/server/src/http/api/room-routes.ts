import * as v from "valibot";
import type { Context } from "../context/context";
import * as schema from "./schemas";

export function roomRoutes({ app, backend, guests, guards }: Context): void {
  const { rooms } = backend;
  const config = { allowance: "newRooms" } as const;
  const roomCode = schema.answers(v.object({ code: schema.text }));

  app.post(
    "/api/rooms",
    {
      config,
      schema: {
        summary: "Create a room",
        description: "The caller is its host. If they bring no token and ask for nothing, the first to arrive is.",
        body: v.object({ name: schema.guestName, sit: v.optional(v.boolean()), public: v.optional(v.boolean()) }),
        response: roomCode,
      },
    },
    async (request, reply) => {
      const { name, sit = false, public: isPublic = false } = request.body;
      const isSomeone = sit || name !== undefined || guests.tokenOf(request) !== undefined;
      const host = isSomeone ? await guests.recognise(request, reply, name) : null;
      return { code: await rooms.create({ host, sit, public: isPublic }) };
    },
  );

  const summary = v.object({
    code: schema.text,
    names: schema.pairOf(v.nullable(schema.text)),
    wins: schema.pairOf(schema.integer),
    spectators: schema.integer,
    playing: v.boolean(),
    rated: v.optional(v.boolean()),
    boards: v.nullable(schema.pairOf(schema.opaque("A Board of @shadowdrop/engine"))),
  });
  app.get(
    "/api/rooms",
    {
      schema: {
        summary: "A few public rooms, those with someone waiting first",
        response: schema.answers(v.object({ rooms: v.array(summary) })),
      },
    },
    async () => ({ rooms: await rooms.lobby() }),
  );

  app.get(
    "/api/rooms/:code",
    {
      schema: {
        summary: "A room as it is now",
        params: schema.codeParams,
        response: schema.answers(
          v.object({ room: schema.opaque("A RoomState of @shadowdrop/protocol"), now: schema.integer }),
        ),
      },
    },
    async (request) => ({
      room: await guards.findRoom(request, request.params.code, await guests.idOf(request)),
      now: backend.now(),
    }),
  );
}
