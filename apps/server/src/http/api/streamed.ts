import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyRequest } from "fastify";

const CHUNK_LENGTH = 16_384;

/** Joins small pieces, and lets play go on between chunks. */
async function* chunksOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    await nextTurn();
  }
  yield chunk;
}

/** Made only as fast as it is read. Fastify would make all of it for a HEAD, only to throw it away. */
export async function streamOf({ method }: FastifyRequest, pieces: AsyncIterable<string>): Promise<Readable> {
  if (method === "HEAD") return Readable.from([]);
  const chunks = chunksOf(pieces);
  // Before the status is sent, so that an outage can be named.
  const { value: first } = await chunks.next();
  const stream = Readable.from(chunks, { objectMode: false });
  stream.push(first);
  return stream;
}
