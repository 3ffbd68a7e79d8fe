import { PROGRESS_LIMITS, SOLO_BESTS, type SoloMode } from "@shadowdrop/protocol";
import * as v from "valibot";
import type { Context } from "../context/context";
import * as schema from "./schemas";

/** Twice what the most tallies come to, with every count at its highest. */
const BODY_BYTES = 16_384;

const counts = v.pipe(
  v.array(v.pipe(schema.integer, v.minValue(0), v.maxValue(PROGRESS_LIMITS.games))),
  v.maxLength(PROGRESS_LIMITS.levels),
  v.description("By the bot's level, from 1"),
);
const tallies = v.pipe(
  v.array(v.object({ id: v.pipe(schema.text, v.regex(PROGRESS_LIMITS.tallyId)), won: counts, lost: counts })),
  v.maxLength(PROGRESS_LIMITS.tallies),
  v.description("Games against bots. Each device counts its own under an id of its making, and a record is their sum"),
);
const mark = v.optional(v.pipe(schema.integer, v.minValue(1), v.maxValue(Number.MAX_SAFE_INTEGER)));
const marks = Object.fromEntries(Object.keys(SOLO_BESTS).map((mode) => [mode, mark])) as Record<SoloMode, typeof mark>;
const bests = schema.described(
  v.object(marks),
  "A marathon's highest score, and the fewest milliseconds of a sprint or a Dig",
);

export function progressRoutes({ app, backend, guests }: Context): void {
  const { progress } = backend.archive;
  const response = schema.answers(v.object({ tallies, bests }));

  app.get(
    "/api/me/progress",
    { schema: { summary: "The guest's own bot ladder and personal bests", response } },
    async (request, reply) => progress.read((await guests.recognise(request, reply)).id),
  );

  app.post(
    "/api/me/progress",
    {
      config: { allowance: "newRooms" },
      bodyLimit: BODY_BYTES,
      schema: {
        summary: "Add to the guest's bot ladder and personal bests",
        description: "Each count keeps its highest value and each best its best, so sending it again changes nothing.",
        body: v.object({ tallies: v.optional(tallies), bests: v.optional(bests) }),
        response,
      },
    },
    async (request, reply) => progress.merge((await guests.recognise(request, reply)).id, request.body),
  );
}
