import * as v from "valibot";
import { ROUNDS_ON_A_PAGE } from "../../storage/archive/players/player-rounds";
import { LEADERBOARD_LENGTH } from "../../storage/archive/players/players";
import type { Context } from "../context/context";
import { HttpError } from "../context/errors";
import * as answer from "./player-schemas";
import * as schema from "./schemas";

function known<Answer>(found: Answer | null): Answer {
  if (found) return found;
  throw new HttpError(
    404,
    "unknownPlayer",
    "There is no such player. They may not have played yet, or have been deleted.",
  );
}

export function playerRoutes({ app, backend, guests }: Context): void {
  const { players } = backend.archive;
  const today = (): number => backend.dateOf(backend.now());
  const params = v.object({ id: schema.described(schema.text, "A guest's id") });

  app.get(
    "/api/players",
    {
      schema: {
        summary: "The names and ratings of a room's two players, less any who have no profile",
        querystring: v.object({
          ids: schema.described(
            v.pipe(schema.text, v.regex(/^[\w-]+(,[\w-]+)?$/)),
            "One id, or two with a comma between",
          ),
        }),
        response: schema.answers(answer.players),
      },
    },
    async (request) => {
      const viewer = await guests.idOf(request);
      const found = await Promise.all(request.query.ids.split(",").map((id) => players.player(id, viewer, today())));
      return { players: found.filter((player) => player !== null) };
    },
  );

  app.get(
    "/api/players/:id",
    { schema: { summary: "A player's name and rating", params, response: schema.answers(answer.player) } },
    async (request) => known(await players.player(request.params.id, await guests.idOf(request), today())),
  );

  app.get(
    "/api/players/:id/profile",
    {
      schema: {
        summary: "A player with their charts, their record against the caller and their newest rounds",
        params,
        response: schema.answers(answer.profile),
      },
    },
    async (request) => known(await players.profile(request.params.id, await guests.idOf(request), today())),
  );

  app.get(
    "/api/players/:id/rounds",
    {
      schema: {
        summary: `Up to ${ROUNDS_ON_A_PAGE} rounds of a player, newest first. Others see only the rated ones`,
        params,
        querystring: schema.pageQuery,
        response: schema.answers(answer.roundsPage),
      },
    },
    async (request) => known(await players.rounds(request.params.id, await guests.idOf(request), request.query.before)),
  );

  app.get(
    "/api/leaderboard",
    {
      schema: {
        summary: `The best ${LEADERBOARD_LENGTH} of those with an established rating who have played lately`,
        response: schema.answers(answer.leaderboard),
      },
    },
    () => players.leaderboard(today()),
  );

  app.get(
    "/api/rounds/:id/ratings",
    {
      schema: {
        summary: "What a stored round did to its players' ratings",
        params: v.object({ id: schema.roundId }),
        response: schema.answers(answer.roundRatings),
      },
    },
    async ({ params }) => {
      const ratings = await players.roundRatings(params.id);
      if (!ratings) throw new HttpError(404, "unknownRound", "No round with that id has been stored.");
      return ratings;
    },
  );
}
