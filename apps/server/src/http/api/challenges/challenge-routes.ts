import { deserialize } from "node:v8";
import type { Guest } from "@shadowdrop/protocol";
import type { FastifyReply } from "fastify";
import type { SentRun } from "../../../challenges/challenges";
import { ChallengeRefused, refuse } from "../../../challenges/refusals";
import type { RunVerdict } from "../../../challenges/verify-run";
import type { Context } from "../../context/context";
import type { ReplayThread } from "../replay-thread";
import { answers } from "../schemas";
import { REPLAY_BODY, REPLAY_ROUTE, receiveReplay, takingReplays } from "../upload";
import * as schema from "./challenge-schemas";

export function challengeRoutes({ app, backend, guests, challenges }: Context, thread: ReplayThread): void {
  async function receiveRun(reply: FastifyReply, identify: () => Promise<Guest>): Promise<SentRun> {
    const { bytes, ticket } = await receiveReplay(reply, thread);
    // Not as the request begins, or its sender could hold the body back and go on playing.
    const arrivedAt = backend.now();
    const verify: SentRun["verify"] = async (terms) => {
      const verdict: RunVerdict = deserialize(await thread.run(ticket, { task: "run", bytes, terms }));
      if ("objection" in verdict) throw new ChallengeRefused(verdict.objection);
      return verdict.run;
    };
    return { player: (await identify()).id, arrivedAt, verify };
  }

  app.get(
    "/api/challenges/:board",
    {
      schema: {
        summary: "The best proved times of a day, of the week or of all time, and the caller's own",
        params: schema.boardParams,
        querystring: schema.boardQuery,
        response: answers(schema.board),
      },
    },
    async (request) => challenges.board(request.params.board, request.query, await guests.idOf(request)),
  );

  app.post(
    "/api/challenges/:board/attempts",
    {
      config: { allowance: "attempts" },
      schema: {
        summary: "Begin a ranked run",
        description: "The server's clock starts now. Play at once, and send the replay as soon as it is finished.",
        params: schema.boardParams,
        response: answers(schema.attempt),
      },
    },
    async (request, reply) => challenges.begin(request.params.board, (await guests.recognise(request, reply)).id),
  );

  app.get(
    "/api/challenge-links/:id",
    {
      schema: { summary: "A challenge link with its answers", params: schema.idParams, response: answers(schema.link) },
    },
    async (request) => (await challenges.link(request.params.id, await guests.idOf(request))) ?? refuse("unknownLink"),
  );

  takingReplays(app, (scope) => {
    scope.post(
      "/api/attempts/:id",
      {
        ...REPLAY_ROUTE,
        schema: {
          summary: "Prove an attempt's run, by its replay in either form",
          description: "Sending the same run again enters it once, and gives the same answer.",
          params: schema.idParams,
          ...REPLAY_BODY,
          response: answers(schema.attemptResult),
        },
      },
      async (request, reply) =>
        challenges.finish(request.params.id, await receiveRun(reply, () => guests.withToken(guests.tokenOf(request)))),
    );

    scope.post(
      "/api/challenge-links",
      {
        ...REPLAY_ROUTE,
        schema: {
          summary: "Make a challenge link of a finished solo run, by its replay in either form",
          ...REPLAY_BODY,
          response: answers(schema.idParams),
        },
      },
      async (request, reply) => ({
        id: await challenges.makeLink(await receiveRun(reply, () => guests.recognise(request, reply))),
      }),
    );

    scope.post(
      "/api/challenge-links/:id/answers",
      {
        ...REPLAY_ROUTE,
        schema: {
          summary: "Answer a challenge link, by the replay of a finished run on its seed and start",
          params: schema.idParams,
          ...REPLAY_BODY,
          response: answers(schema.linkAnswerResult),
        },
      },
      async (request, reply) =>
        challenges.answerLink(request.params.id, await receiveRun(reply, () => guests.recognise(request, reply))),
    );
  });
}
