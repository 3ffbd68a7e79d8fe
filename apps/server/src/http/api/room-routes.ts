import type { NewRoom } from "@shadowdrop/relay";
import type { Context } from "../context/context";
import * as schema from "./schemas";

interface Named {
  readonly name?: string;
}

export function roomRoutes({ app, backend, guests, guards }: Context): void {
  const { rooms } = backend;
  const config = { rateLimit: guards.eachMinute("newRooms") };
  const roomCode = schema.answers(schema.object({ code: schema.text }));

  app.post<{ Body: Named & Partial<Omit<NewRoom, "host">> }>(
    "/api/rooms",
    {
      config,
      schema: {
        summary: "Create a room",
        description: "The caller is its host. If they bring no token and ask for nothing, the first to arrive is.",
        body: schema.object({ name: schema.guestName, sit: schema.flag, public: schema.flag }, [
          "name",
          "sit",
          "public",
        ]),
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

  app.post<{ Body: Named }>(
    "/api/quick-match",
    {
      config,
      schema: {
        summary: "Take a seat with whoever is waiting, or wait in a new public room",
        body: schema.object({ name: schema.guestName }, ["name"]),
        response: roomCode,
      },
    },
    async (request, reply) => ({
      code: await rooms.quickMatch(await guests.recognise(request, reply, request.body.name)),
    }),
  );

  const summary = schema.object({
    code: schema.text,
    names: schema.pairOf(schema.orNull(schema.text)),
    wins: schema.pairOf(schema.integer),
    spectators: schema.integer,
    playing: schema.flag,
    boards: schema.orNull(schema.pairOf(schema.opaque("A Board of @shadowdrop/engine"))),
  });
  app.get(
    "/api/rooms",
    {
      schema: {
        summary: "A few public rooms, those with someone waiting first",
        response: schema.answers(schema.object({ rooms: schema.listOf(summary) })),
      },
    },
    async () => ({ rooms: await rooms.lobby() }),
  );

  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code",
    {
      schema: {
        summary: "A room as it is now",
        params: schema.codeParams,
        response: schema.answers(
          schema.object({ room: schema.opaque("A RoomState of @shadowdrop/protocol"), now: schema.integer }),
        ),
      },
    },
    async (request) => ({
      room: await guards.findRoom(request, request.params.code, guests.idOf(request)),
      now: backend.now(),
    }),
  );
}
