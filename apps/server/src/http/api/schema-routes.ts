import clientMessage from "@shadowdrop/protocol/schemas/client-message.json";
import plainMessage from "@shadowdrop/protocol/schemas/plain-message.json";
import relayMessage from "@shadowdrop/protocol/schemas/relay-message.json";
import replay from "@shadowdrop/protocol/schemas/replay.json";
import snapshot from "@shadowdrop/protocol/schemas/snapshot.json";
import tournamentMessage from "@shadowdrop/protocol/schemas/tournament-message.json";
import * as v from "valibot";
import { basePathOf } from "../../settings/settings";
import type { Context } from "../context/context";
import * as schema from "./schemas";

const DOCUMENTS: Record<string, { readonly title: string; readonly description: string }> = {
  "client-message.json": clientMessage,
  "plain-message.json": plainMessage,
  "relay-message.json": relayMessage,
  "tournament-message.json": tournamentMessage,
  "snapshot.json": snapshot,
  "replay.json": replay,
};

/** The JSON Schemas that `@shadowdrop/protocol` ships. */
export function schemaRoutes({ app, settings }: Context): void {
  const listed = v.object({ title: schema.text, description: schema.text, url: schema.text });
  app.get(
    "/api/schemas",
    {
      schema: {
        summary: "The JSON Schemas of socket messages, the snapshot and the replay's text form",
        response: schema.answers(v.object({ schemas: v.array(listed) })),
      },
    },
    async () => ({
      schemas: Object.entries(DOCUMENTS).map(([name, { title, description }]) => ({
        title,
        description,
        url: `${basePathOf(settings)}/api/schemas/${name}`,
      })),
    }),
  );

  for (const [name, document] of Object.entries(DOCUMENTS)) {
    app.get(
      `/api/schemas/${name}`,
      { schema: { summary: `The JSON Schema of ${document.title}` } },
      async () => document,
    );
  }
}
