import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { roundsCsv, standingsCsv } from "./history-csv";

function historyOf(name, { winner = 0, result = { winner, reason: "goal" } } = {}) {
  const players = [
    { id: "a", name },
    { id: "b", name: "Bo" },
  ];
  const round = { id: "r1", number: 1, players, startedAt: 0, endedAt: 61_400, latenessMs: [0, 1200] };
  return {
    matches: [{ id: "m", players, wins: [1, 0], result, rounds: [{ ...round, result: { winner, reason: "topOut" } }] }],
    standings: [{ ...players[0], matchesWon: 1, matchesLost: 0, roundsWon: 1, roundsLost: 0 }],
  };
}

const firstRow = (csv) => csv.split("\r\n")[1];
const link = (id) => `http://club.test/replay/${id}`;
const roundsText = async ({ matches }) => (await Readable.from(roundsCsv(matches, link)).toArray()).join("");

describe.each([
  ["=1+1", `"'=1+1"`],
  ["+44", `"'+44"`],
  ["-dash-", `"'-dash-"`],
  ["@home", `"'@home"`],
  ["＝wide", `"'＝wide"`],
  ["Lee, Jo", `"Lee, Jo"`],
  [`Jo "Quad" Lee`, `"Jo ""Quad"" Lee"`],
  [`",=1+1,"`, `""",=1+1,"""`],
  ["Zoë Ångström", `"Zoë Ångström"`],
  ["a=b", `"a=b"`],
])("the name %s", (name, cell) => {
  it("is one cell of text in the standings", () => {
    expect(firstRow(standingsCsv(historyOf(name)))).toBe(`${cell},1,0,1,0`);
  });

  it("is one cell of text wherever it stands in the rounds", async () => {
    expect(firstRow(await roundsText(historyOf(name)))).toBe(
      `1,1,"1970-01-01T00:00:00.000Z",61,${cell},"Bo",${cell},"topOut",0,1200,1,0,${cell},"goal","${link("r1")}"`,
    );
  });
});

it("names no winner for a drawn round or a match that goes on", async () => {
  const row = firstRow(await roundsText(historyOf("Ada", { winner: null, result: null })));
  expect(row).toContain(`"Ada","Bo","","topOut",0,1200,1,0,"","",`);
});

it("is a byte order mark and a header before any round has been played", async () => {
  const empty = { matches: [], standings: [] };
  expect(await roundsText(empty)).toMatch(/^\ufeff"match","round",.*"replay"\r\n$/);
  expect(standingsCsv(empty)).toMatch(/^\ufeff"player",.*"rounds lost"\r\n$/);
});
