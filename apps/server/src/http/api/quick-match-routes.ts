import { setTimeout as sleep } from "node:timers/promises";
import type { Guest } from "@shadowdrop/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { nameOf } from "../../storage/archive/names";
import { Outage } from "../../storage/outage";
import type { Context } from "../context/context";
import * as schema from "./schemas";

/** Quick match waits this long for a name or a rating, and then does without. */
const ARCHIVE_WITHIN_MS = 1000;
/** However many ask, people are counted once in this time. */
const COUNT_LASTS_MS = 2000;

interface Asking {
  readonly name?: string;
  readonly from?: string;
  readonly moves?: boolean;
}

/** Null if the archive is away or slow. */
function promptly<Value>(answer: Promise<Value>): Promise<Value | null> {
  const answered = answer.catch((error) => (error instanceof Outage ? null : Promise.reject(error)));
  return Promise.race([answered, sleep(ARCHIVE_WITHIN_MS, null, { ref: false })]);
}

async function ratingOf({ backend }: Context, id: string): Promise<number | null> {
  return (await promptly(backend.archive.players.rating(id, backend.dateOf(backend.now()))))?.value ?? null;
}

async function askerOf(
  context: Context,
  request: FastifyRequest,
  reply: FastifyReply,
  name: string | undefined,
): Promise<{ readonly guest: Guest; readonly rating: number | null }> {
  const stored = context.guests.recognise(request, reply, name);
  const guest = await promptly(stored);
  if (guest) return { guest, rating: await ratingOf(context, guest.id) };
  const id = await context.guests.idOf(request);
  return { guest: id === null ? await stored : { id, name: nameOf(id, name) }, rating: null };
}

/** Resolves to the room's code. It works without the archive, for anyone who has a token. */
export async function quickMatchFor(
  context: Context,
  request: FastifyRequest,
  reply: FastifyReply,
  { name, from, moves }: Asking,
): Promise<string> {
  const { guest, rating } = await askerOf(context, request, reply, name);
  const waitsIn = from === undefined ? undefined : (await context.guards.findRoom(request, from, guest.id)).code;
  return context.backend.rooms.quickMatch(guest, waitsIn, { rating, moves, hasGone: () => request.socket.destroyed });
}

export function quickMatchRoutes(context: Context): void {
  const { app, backend, guests } = context;

  app.post(
    "/api/quick-match",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Take a seat with the waiting player of the nearest rating, or wait in a new rated room",
        description: "If all who wait are far from your rating, the answer takes up to 4 s.",
        body: v.object({
          name: schema.guestName,
          from: v.optional(
            schema.described(schema.text, "The room where you already wait, which you leave only for an opponent"),
          ),
          moves: v.optional(
            schema.described(
              v.boolean(),
              "Answer at once: you will ask again with `from` for as long as you are alone",
            ),
          ),
        }),
        response: schema.answers(v.object({ code: schema.text })),
      },
    },
    async (request, reply) => ({ code: await quickMatchFor(context, request, reply, request.body) }),
  );

  let counted: { readonly at: number; readonly online: Promise<number> } | null = null;
  const online = (): Promise<number> => {
    const at = backend.now();
    if (!counted || at - counted.at >= COUNT_LASTS_MS) counted = { at, online: backend.rooms.online() };
    return counted.online;
  };
  app.get(
    "/api/quick-match",
    {
      schema: {
        summary: "How many people are online, and the rating by which the guest is matched",
        response: schema.answers(
          v.object({
            online: schema.described(schema.integer, "People who are connected to a room, as of the last 2 s"),
            rating: v.nullable(v.number()),
          }),
        ),
      },
    },
    async (request) => {
      const id = await guests.idOf(request);
      return { online: await online(), rating: id === null ? null : await ratingOf(context, id) };
    },
  );
}
