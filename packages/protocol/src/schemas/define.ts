import * as v from "valibot";

/** A type with each optional field marked by `symbol`, and without what JSON cannot show: `readonly`, and a number's brand. */
type Shape<Value> = Value extends number
  ? Value extends object
    ? number
    : Value
  : Value extends object
    ? { -readonly [Key in keyof Value]-?: Shape<Value[Key]> | (object extends Pick<Value, Key> ? symbol : never) }
    : Value;

type Matching<Type, Output> = [Shape<Type>, Shape<Output>] extends [Shape<Output>, Shape<Type>]
  ? unknown
  : { readonly shouldDescribe: Type };

/** Those that a document lists under `$defs`, so that a code generator names its types as this code does. */
export const DEFINITIONS: Record<string, v.GenericSchema> = {};

/** Names a schema, and compiles only if it describes `Type`: no field more or less, optional or not, at any depth. */
export function define<Type>(name: string) {
  return <Schema extends v.GenericSchema>(
    schema: Schema & Matching<Type, v.InferOutput<Schema>>,
  ): v.GenericSchema<Type> => {
    DEFINITIONS[name] = schema;
    return schema as v.GenericSchema as v.GenericSchema<Type>;
  };
}

export function described<Value>(schema: v.GenericSchema<Value>, description: string): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(description));
}

/** For a list of codes or of their values, which a newer relay may add to. The schema allows more than today's type. */
export function openEnded<Type>(schema: v.GenericSchema): v.GenericSchema<Type> {
  return schema as v.GenericSchema<Type>;
}

export function pairOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<[Item, Item]> {
  return v.strictTuple([item, item]);
}

/** One of a union that is told apart by its `type`. */
export function typed<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}

export const text = v.string();
export const flag = v.boolean();
export const integer = v.pipe(v.number(), v.integer());
export const relayMs = described(v.number(), "Relay time, in ms");
export const roundMs = described(integer, "Round time, in ms");
export const fields = v.record(text, v.unknown());
