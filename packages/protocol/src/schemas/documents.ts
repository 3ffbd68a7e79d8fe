import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { textMessageSchema } from "../wire/validate";
import { DEFINITIONS } from "./define";
import { plainMessage } from "./plain-message";
import { relayMessage } from "./relay-message";
import { replay } from "./replay";
import { roomState } from "./room";
import { tournamentMessage } from "./tournament-message";

/** The names of the definitions that a schema leads to. */
function namesIn(schema: unknown, definitions: Record<string, unknown>, found = new Set<string>()): Set<string> {
  for (const [, name = ""] of JSON.stringify(schema).matchAll(/"#\/\$defs\/(\w+)"/g)) {
    if (!found.has(name)) namesIn(definitions[name], definitions, found.add(name));
  }
  return found;
}

/** It stands alone, so that any tool can read it with no way to fetch another. */
function documentOf(title: string, schema: v.GenericSchema, description: string): JsonSchema {
  const { [title]: _itself, ...definitions } = DEFINITIONS;
  const { $schema, $defs = {}, ...root } = toJsonSchema(schema, { definitions, ignoreActions: ["readonly"] });
  const used = [...namesIn(root, $defs)].sort().map((name) => [name, $defs[name]]);
  return { $schema, title, description, ...root, ...(used.length > 0 && { $defs: Object.fromEntries(used) }) };
}

/** What `npm run schemas` writes to the package's `schemas` folder. Nothing that runs imports this folder. */
export const DOCUMENTS: Record<string, JsonSchema> = {
  "client-message.json": documentOf("ClientMessage", textMessageSchema, "A text frame from a client."),
  "plain-message.json": documentOf(
    "PlainMessage",
    plainMessage,
    "What a room sends a plain client, as a text frame or as the data of a server-sent event.",
  ),
  "relay-message.json": documentOf(
    "RelayMessage",
    relayMessage,
    "What a room sends any other client. Entries and pongs travel as bytes, and are described as they decode.",
  ),
  "tournament-message.json": documentOf("TournamentMessage", tournamentMessage, "What a tournament's socket sends."),
  "snapshot.json": documentOf("RoomState", roomState, "The room in a snapshot message, and in GET /api/rooms/CODE."),
  "replay.json": documentOf(
    "Replay",
    replay,
    "A replay's text form. Only verifying it shows that its actions are legal.",
  ),
};
