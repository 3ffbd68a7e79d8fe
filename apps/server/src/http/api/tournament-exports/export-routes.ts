import type { TournamentState } from "@shadowdrop/tournament";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import type { Context } from "../../context/context";
import { siteOf } from "../../context/site";
import { csv } from "../csv";
import * as schema from "../schemas";
import { streamOf } from "../streamed";
import { type Columns, PAIRING_COLUMNS, RESULT_COLUMNS, STANDING_COLUMNS } from "./columns";
import { pairingRecord, pairingRecords, resultRecord, resultRecords, standingRecord, standingRecords } from "./records";

type ExportRequest = FastifyRequest<{ Params: { code: string } }>;

interface Export<Row> {
  readonly name: string;
  readonly summary: string;
  readonly record: v.GenericSchema<Row>;
  readonly columns: Columns<Row>;
  readonly rowsOf: (tournament: TournamentState, replayLink: (id: string) => string) => Row[];
}

async function* csvOf<Row>(rows: readonly Row[], columns: Columns<Row>): AsyncGenerator<string> {
  yield csv([], Object.keys(columns));
  for (const row of rows) yield csv([Object.values(columns).map((cellOf) => cellOf(row) ?? null)]);
}

function serveExport<Row>(context: Context, { name, summary, record, columns, rowsOf }: Export<Row>): void {
  const { app, guards, guests } = context;
  const path = `/api/tournaments/:code/export/${name}`;
  const params = schema.tournamentParams;

  async function read(request: ExportRequest, reply: FastifyReply, type: string): Promise<[TournamentState, Row[]]> {
    const tournament = await guards.viewTournament(request, request.params.code, await guests.idOf(request));
    const { origin, basePath } = siteOf(context, request);
    reply.header("content-disposition", `attachment; filename="shadowdrop-${tournament.code}-${name}.${type}"`);
    return [tournament, rowsOf(tournament, (id) => `${origin}${basePath}/replay/${id}`)];
  }

  const file = v.object({ code: schema.text, name: schema.text, finished: v.boolean(), [name]: v.array(record) });
  app.get(
    `${path}.json`,
    { schema: { summary, params, response: schema.answers(file) } },
    async (request: ExportRequest, reply: FastifyReply) => {
      const [{ code, settings, finishedAt }, rows] = await read(request, reply, "json");
      return reply.send({ code, name: settings.name, finished: finishedAt !== null, [name]: rows });
    },
  );

  const sheet = { content: { "text/csv": { schema: schema.text } } };
  app.get(
    `${path}.csv`,
    { schema: { summary: `${summary}, for a spreadsheet`, params, response: schema.answers(sheet) } },
    async (request: ExportRequest, reply: FastifyReply) => {
      const [, rows] = await read(request, reply, "csv");
      return reply.type("text/csv; charset=utf-8").send(await streamOf(request, csvOf(rows, columns)));
    },
  );
}

/** Everyone gets the same files: an organiser's have nothing of the pairs to come. */
export function tournamentExportRoutes(context: Context): void {
  serveExport(context, {
    name: "pairings",
    summary: "The tables of every stage that has started, less any that a correction unseated",
    record: pairingRecord,
    columns: PAIRING_COLUMNS,
    rowsOf: pairingRecords,
  });
  serveExport(context, {
    name: "results",
    summary: "Every result of a tournament that counts, with links to its replays",
    record: resultRecord,
    columns: RESULT_COLUMNS,
    rowsOf: resultRecords,
  });
  serveExport(context, {
    name: "standings",
    summary: "A tournament's standings, with their tiebreaks",
    record: standingRecord,
    columns: STANDING_COLUMNS,
    rowsOf: standingRecords,
  });
}
