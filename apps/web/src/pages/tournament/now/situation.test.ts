import { expect, it } from "vitest";
import { plain, tournamentOf } from "../../../game/testing/tournaments";
import { outcomeWords, progressText } from "./sentences";
import { situationOf } from "./situation";

const kinds = ({ state }, ...guests) => guests.map((guest) => situationOf(state, guest).kind);
const words = ({ state }, id) => plain(outcomeWords(state, situationOf(state, id).seating, id).join(" / "));

it("follows an entrant from the door to the end", () => {
  const cup = tournamentOf({ stages: 1 }, 1);
  expect(kinds(cup, "P2")).toEqual(["mayEnter"]);
  expect(kinds(cup.ask("P2", "join", { checkIn: false }), "P2")).toEqual(["notCheckedIn"]);
  expect(kinds(cup.ask("P2", "checkIn").ask("Org", "pair"), "P2")).toEqual(["waiting"]);
  expect(progressText(cup.state)).toBe("Stage 1 is being paired.");
  const seating = { seat: 1, opponent: "P1", table: { room: "ROOM1", place: { table: 1 } } };
  expect(situationOf(cup.ask("Org", "start").state, "P2")).toMatchObject({ kind: "atTable", seating });
  expect(kinds(cup, "Stranger")).toEqual(["onlooker"]);
  expect(kinds(cup.finish(), "P2", "Stranger")).toEqual(["finished", "finished"]);
});

it("gives the table to the device that has the entry", () => {
  const cup = tournamentOf({}, 4).begin().ask("New", "claim", { entrant: "P1" });
  expect(kinds(cup, "P1", "New")).toEqual(["atTable", "claiming"]);
  cup.ask("Org", "answerClaim", { guest: "New", granted: true });
  expect(kinds(cup, "P1", "New")).toEqual(["handedOver", "atTable"]);
});

it("tells apart the ways of not playing", () => {
  const cup = tournamentOf({ stages: 3 }, 9).ask("Org", "pair").ask("P8", "withdraw").ask("Org", "start");
  cup.ask("Late", "join").finish("P2", "P3", "P7");
  expect(["P1", "P5", "P2", "P6", "P3", "P4", "P9", "Late"].map((id) => words(cup, id))).toEqual([
    "You won 2–0 / Against P5.",
    "You lost 0–2 / Against P1.",
    "You missed your match / P6 wins by forfeit. Two misses running drop you out.",
    "You won by forfeit / P2 did not come.",
    "Neither of you came / You and P7 both lose. Two misses running drop you out.",
    "You have a walkover / P8 has dropped out, so the match is yours.",
    "You have a bye / It counts as a match won.",
    "You are in / You were not paired in this stage.",
  ]);
  expect(kinds(cup, "P8")).toEqual(["droppedOut"]);
});

it.each(["knockout", "doubleKnockout", "roundRobin"])(
  "does not keep someone waiting whom a %s began without",
  (format) => {
    const cup = tournamentOf({ format }, 4).ask("Idle", "join", { checkIn: false });
    cup.ask("Org", "pair").ask("Late", "join").ask("Org", "start");
    expect(kinds(cup, "Idle", "Late")).toEqual(["leftOut", "leftOut"]);
  },
);

it("puts out those who miss the cut or have no life left", () => {
  const swiss = tournamentOf({ stages: 1, cut: 4 }, 8).begin().finish().begin().finish();
  expect(kinds(swiss, "P1", "P4", "P8")).toEqual(["waiting", "knockedOut", "missedCut"]);
  const double = tournamentOf({ format: "doubleKnockout" }, 4).begin().finish();
  expect(kinds(double, "P4")).toEqual(["waiting"]);
  expect(kinds(double.begin().finish(), "P4")).toEqual(["knockedOut"]);
});
