import { ROUND_LIMIT_MS } from "@shadowdrop/engine";
import { type Case, type Scripted, scripted, type Terms, times } from "./case";
import { faller, sender } from "./duel-cases";

const IDLE: Scripted = { play: "tick@2000" };

function files(): Case[] {
  const field = (name: string, terms: Terms): Case => scripted(name, [IDLE], terms);
  const start = (name: string, fields: object): Case => scripted(`start with ${name}`, [{ ...IDLE, ...fields }]);
  const { text } = scripted("", [IDLE]);
  return [
    { name: "empty file", text: "" },
    { name: "not JSON", text: "left, right, hard drop\n" },
    { name: "cut short", text: text.slice(0, 60) },
    { name: "nested too deep", text: text.replace("{", `{ "extra": ${"[".repeat(64)}${"]".repeat(64)},`) },
    field("another format", { format: "notes" }),
    field("a later version", { version: 2 }),
    field("no seed", { seed: undefined }),
    field("seed too large", { seed: 2 ** 32 }),
    field("unknown rule", { rules: { gravity: "none" } }),
    field("unknown value of a rule", { rules: { arrival: "late" } }),
    scripted("no players", []),
    scripted("three players", [IDLE, IDLE, IDLE]),
    start("a full row", { rows: ["GGGGGGGGGG"] }),
    start("a short row", { rows: ["GG."] }),
    start("41 rows", { rows: times(41, "G.........") }),
    start("an unknown piece", { queue: "X" }),
    { name: "action at a fraction of a millisecond", text: text.replace("2000", "2000.5") },
  ];
}

function actions(): Case[] {
  return [
    scripted("unknown action", [{ play: "left jump" }]),
    scripted("action before the start", [{ play: "left@-1" }]),
    scripted("action after four hours", [{ play: `tick@${ROUND_LIMIT_MS + 1}` }]),
    scripted("actions at the same time", [IDLE, { play: "left@50 right@50" }]),
    scripted("actions out of order", [{ play: "left@50 right@49" }]),
    scripted("receive alone", [{ play: "receive" }]),
    scripted("receive twice", [sender(2), { play: "receive*2" }]),
    scripted("receive of what bonus attacks did not send", [sender(1), { play: "receive" }], {
      rules: { attack: "bonus" },
    }),
    scripted("receives that wait for each other", [
      { ...sender(1), play: `receive@20 ${sender(1).play}` },
      { ...sender(1), play: `receive@10 ${sender(1).play}` },
    ]),
    scripted("action after a top out", [{ ...faller(300), play: "hardDrop tick" }]),
  ];
}

function claims(): Case[] {
  const claim = (name: string, seats: Scripted[], result: Terms["result"]): Case =>
    scripted(`claim of ${name}`, seats, { result });
  return [
    claim("the wrong winner", [faller(300), IDLE], { winner: 0, reason: "topOut" }),
    claim("the wrong reason", [faller(300), IDLE], { winner: 1, reason: "resign" }),
    claim("a win not yet proved", [faller(300), { play: "tick@299" }], { winner: 1, reason: "topOut" }),
    claim("a result alone", [IDLE], { winner: 0, reason: "resign" }),
    claim("a win at the time limit", [IDLE, IDLE], { winner: 0, reason: "timeLimit" }),
    claim("a draw by resignation", [IDLE, IDLE], { winner: null, reason: "resign" }),
    claim("a resignation after a top out", [faller(300), { play: "" }], { winner: 1, reason: "resign" }),
  ];
}

/** Replays that are not valid, with one fault each. */
export function faultCases(): Case[] {
  return [...actions(), ...claims(), ...files()].map(({ name, text }) => ({ name: `invalid ${name}`, text }));
}
