import { isOpen } from "@shadowdrop/tournament";
import { it } from "vitest";
import { serve } from "../../server/src/testing/server";
import { describeInBrowser, expect } from "./testing";
import { expectNothingCutOff, openHall, turnTo } from "./testing/hall";

const NAMES = [`Ab${"W".repeat(26)}`, "Ada", "Bartholomew Featherstone", "مريم", "Cy <b>", "Zoë Müller"];

describeInBrowser("the hall's screen", (suite) => {
  it.each([
    ["roundRobin", 8, "standings"],
    ["doubleKnockout", 20, "bracket"],
    ["knockout", 512, "stillIn"],
  ])("fits a %s of %i, whatever their names", async (format, count, between) => {
    // In this process, so that hundreds can enter in a moment.
    const { origin, backend } = await serve();
    const organiser = { id: "organiser", name: "Org" };
    const code = await backend.tournaments.create(organiser, {
      name: "The Winter Open of the Old Mill",
      format,
      seeding: "hand",
      breakMs: 600_000,
    });
    const at = (question) => backend.tournaments.at(code, ({ ask }) => question(ask));
    const ask = async (request, guest = organiser) =>
      expect(await at((own) => own.request({ code, guest, request }))).toHaveProperty("position");
    const guests = Array.from({ length: count }, (_, index) => ({
      id: `${index}`.padStart(20, "g"),
      name: `${NAMES[index % NAMES.length]} ${index}`,
    }));
    await Promise.all(guests.map((guest) => ask({ type: "join" }, guest)));

    const hall = await openHall(await suite.newPage(), `${origin}/t/${code}`);
    const look = async (section, name = section) => {
      await turnTo(hall.locator(`[data-section=${section}]`));
      await expectNothingCutOff(hall, `${format} ${count} ${name}`);
    };
    await expect(hall.getByText(`${count} checked in`)).toBeVisible();
    await look("checkedIn");
    await ask({ type: "pair" });
    await ask({ type: "start" });
    await expect(hall.getByText("Find your table")).toBeVisible();
    await look("pairings");

    const { tables } = (await at((own) => own.snapshot({ code }))).stages[0];
    await Promise.all(
      tables.map((table, index) => isOpen(table) && ask({ type: "correct", table: index + 1, score: [2, 1] })),
    );
    await expect(hall.getByText(/^Break/)).toBeVisible();
    await look(between);
    await ask({ type: "end" });
    await expect(hall.getByRole("list", { name: "Podium" })).toBeVisible();
    await look("podium");
    await look("standings", "final standings");
  });
});
