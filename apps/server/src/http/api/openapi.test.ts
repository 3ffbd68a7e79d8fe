import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "../../testing/server";

const RELEASED = JSON.parse(readFileSync(new URL("../../../fixtures/version-1/openapi.json", import.meta.url), "utf8"));
const PROSE = ["summary", "description"];

const without = (all = [], some = []) => all.filter((each) => !some.includes(each));
const needed = (parameters = []) => parameters.filter(({ required }) => required);

/** How `now` breaks a program written against `released`. A request may be asked for less, and an answer give more. */
function breaks(released, now, path = "") {
  if (typeof released !== "object") return released === now ? [] : [`${path} was ${released}, and is ${now}`];
  if (typeof now !== "object") return [`${path} is gone`];
  const isAnswer = path.includes("/responses/");
  const found = Object.entries(released).flatMap(([key, value]) => {
    if (PROSE.includes(key) || (key === "required" && Array.isArray(value))) return [];
    if (key === "enum") return without(value, now.enum).map((each) => `${path} has lost the value ${each}`);
    // An empty schema allows anything, as `true` does.
    if (key === "additionalProperties" && JSON.stringify(now[key]) === "{}") return [];
    return breaks(value, now[key], `${path}/${key}`);
  });
  if (released.type === "object") {
    const changed = isAnswer ? without(released.required, now.required) : without(now.required, released.required);
    found.push(...changed.map((name) => `${path}/${name} has become ${isAnswer ? "optional" : "required"}`));
  }
  if (isAnswer && now.nullable && !released.nullable) found.push(`${path} has become nullable`);
  if (needed(now.parameters).length > needed(released.parameters).length) found.push(`${path} needs a new parameter`);
  return found;
}

test("every released route takes and gives all that it did", async () => {
  const { paths } = await (await fetch(`${(await serve()).origin}/api/openapi.json`)).json();
  expect(breaks(RELEASED.paths, paths)).toEqual([]);
});

const bodyOf = ({ requestBody }) => requestBody.content["application/json"].schema;
const answerOf = ({ responses }) => responses[200].content["application/json"].schema;

test.each([
  ["is gone", (route) => delete answerOf(route).properties.code],
  ["was string, and is integer", (route) => Object.assign(answerOf(route).properties.code, { type: "integer" })],
  ["has become nullable", (route) => Object.assign(answerOf(route).properties.code, { nullable: true })],
  ["has become optional", (route) => Object.assign(answerOf(route), { required: [] })],
  ["has become required", (route) => Object.assign(bodyOf(route), { required: ["name"] })],
  ["needs a new parameter", (route) => Object.assign(route, { parameters: [{ name: "key", required: true }] })],
])("that check finds what %s", (finding, spoil) => {
  const paths = structuredClone(RELEASED.paths);
  spoil(paths["/api/rooms"].post);
  expect(breaks(RELEASED.paths, paths)).toEqual([expect.stringContaining(finding)]);
});
