import { toJsonSchema } from "@valibot/to-json-schema";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifySchema,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type * as v from "valibot";

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

interface SchemaTypes extends FastifyTypeProvider {
  readonly validator: this["schema"] extends v.GenericSchema ? v.InferOutput<this["schema"]> : unknown;
  readonly serializer: this["schema"] extends v.GenericSchema ? DeepReadonly<v.InferInput<this["schema"]>> : unknown;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  SchemaTypes
>;

function converted(part: unknown): unknown {
  if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
  if ("~standard" in part) return toJsonSchema(part as v.GenericSchema, { target: "openapi-3.0" });
  return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, converted(inner)]));
}

/**
 * A route's schemas are written once, with valibot, and give its handler's types. As JSON Schema they then check its
 * requests, shape its answers and make the OpenAPI document.
 */
export function withSchemas(app: FastifyInstance): App {
  app.addHook("onRoute", (route) => {
    route.schema = converted(route.schema) as FastifySchema | undefined;
  });
  return app.withTypeProvider<SchemaTypes>();
}
