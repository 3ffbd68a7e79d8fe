import { parseTournamentRequest, parseTournamentSettings, tournamentSummaryOf } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import { FORMATS } from "@shadowdrop/tournament";
import * as v from "valibot";
import type { Context } from "../context/context";
import { HttpError } from "../context/errors";
import * as schema from "./schemas";

const FORBIDDEN = ["notOrganiser", "wrongKey", "removed"];

export function tournamentRoutes({ app, backend, guests, guards }: Context): void {
  const { tournaments } = backend;
  const params = schema.tournamentParams;

  app.post(
    "/api/tournaments",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Create a tournament, with the caller as its organiser",
        body: schema.opaque(`name, format (${FORMATS.join(", ")}), and any other settings: see docs/tournament-api.md`),
        response: schema.answers(v.object({ code: schema.text })),
      },
    },
    async (request, reply) => {
      const settings = parseTournamentSettings(request.body);
      if ("code" in settings) throw new Refused(settings);
      return { code: await tournaments.create(await guests.recognise(request, reply), settings) };
    },
  );

  app.get(
    "/api/tournaments/:code",
    {
      schema: {
        summary: "A tournament as it is now",
        params,
        response: schema.answers(
          schema.opaque("A TournamentSummary of @shadowdrop/protocol, and the relay's time in now"),
        ),
      },
    },
    async (request) => {
      const tournament = await guards.viewTournament(request, request.params.code, await guests.idOf(request));
      return { ...tournamentSummaryOf(tournament), now: backend.now() };
    },
  );

  app.post(
    "/api/tournaments/:code/requests",
    {
      schema: {
        summary: "Ask something of a tournament. Asking for what is already so succeeds, and changes nothing",
        params,
        body: schema.opaque("A TournamentRequest of @shadowdrop/tournament: see docs/tournament-api.md"),
        response: schema.answers(
          v.object({ position: schema.described(schema.integer, "Of its log, with the effect in it") }),
        ),
      },
    },
    async (asked, reply) => {
      const request = parseTournamentRequest(asked.body);
      if ("code" in request) throw new Refused(request);
      const guest = await guests.withAskersToken(asked, reply, (token) => guests.despiteOutage(token));
      const code = await guards.findTournament(asked, asked.params.code, guest.id);
      const rated = request.type === "join" ? backend.archive.players.rating(guest.id, 0).catch(() => null) : null;
      const rating = (await rated)?.value;
      const answer = await tournaments.at(code, ({ ask }) => ask.request({ code, guest, request, rating }));
      if ("code" in answer)
        throw new HttpError(FORBIDDEN.includes(answer.code) ? 403 : 409, answer.code, answer.message, answer.values);
      // Or a newcomer's name in the standings would lead to a profile with another.
      if (request.type === "join" && request.name) await guests.nameIfUnnamed({ id: guest.id, name: request.name });
      return answer;
    },
  );
}
