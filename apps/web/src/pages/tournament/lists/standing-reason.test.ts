import { standingsOf } from "@shadowdrop/tournament";
import { expect, it } from "vitest";
import { plain, tournamentOf } from "../../../game/testing/tournaments";
import { standingReason } from "./standing-reason";

const reason = ({ state }, id) => plain(standingReason(state, standingsOf(state), id));

it("names the first figure that parts two who are level", () => {
  const cup = tournamentOf({}, 4).begin().finish();
  expect(reason(cup, "P1")).toBeUndefined();
  cup.ask("Org", "correct", { table: 1, score: [2, 1] });
  expect(reason(cup, "P1")).toBe("You are behind P2 on own rounds: 66.7% to 100.0%.");
  expect(reason(cup, "P2")).toBe("You are ahead of P1 on own rounds: 100.0% to 66.7%.");
});

it("goes by their own match in a round robin", () => {
  const cup = tournamentOf({ format: "roundRobin" }, 4).begin().finish().begin().finish().begin().finish();
  const { room, players } = cup.state.stages
    .flatMap(({ tables }) => tables)
    .find((table) => table.players.toSorted().join() === "P1,P4");
  cup.ask("Org", "correct", { room, score: players.map((id) => (id === "P4" ? 2 : 0)) });
  expect(reason(cup, "P2")).toBe("You are behind P1 on your match against each other.");
});
