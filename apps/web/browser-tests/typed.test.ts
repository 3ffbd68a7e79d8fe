import { createRoom, until } from "@shadowdrop/client";
import { it } from "vitest";
import { DESKTOP, describeInBrowser, expect, hydrated } from "./testing";
import { granted, headless, READY, resign, SIT } from "./testing/headless";
import { button, connected, enter, newRoom, setClock } from "./testing/room";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;
const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const codeField = (page) => page.getByRole("textbox", { name: "Room code" });
const nameOf = async (page) => (await (await page.request.get("/api/me/rounds")).json()).guest.name;

describeInBrowser("what people type and paste", (suite) => {
  it("takes a typed name along by a lobby card, and stays if it is refused", async () => {
    const path = new URL(await createRoom(suite.server.url, { public: true })).pathname;
    const bo = await headless(suite, path, "Bo", SIT);
    const page = await suite.open("/", STILL);
    const card = page.getByRole("link", { name: "Bo Free seat" });
    await nameField(page).fill("x".repeat(33));
    await card.click();
    await expect(page.getByRole("alert")).toHaveText("A name can have at most 32 characters.");
    await expect(nameField(page)).toBeFocused();
    expect(suite.errors.splice(0).filter((error) => !error.includes("400"))).toEqual([]);

    await nameField(page).fill("Ada");
    await card.click();
    await button(page, "Join").click();
    const { room } = await until(bo, (view) => view.room.seats[1]);
    expect(room.members.find(({ id }) => id === room.seats[1].member).name).toBe("Ada");
  });

  it("keeps a typed name when the page is left by its address", async () => {
    const page = await suite.open("/", STILL);
    await nameField(page).fill("Cy");
    await page.goto("/solo");
    await expect.poll(() => nameOf(page)).toBe("Cy");
  });

  it("takes a typed name to a room that is opened before any script has run", async () => {
    const link = await createRoom(suite.server.url);
    const page = await suite.newPage({ ...DESKTOP, javaScriptEnabled: false });
    await page.goto("/");
    await nameField(page).fill("Di");
    await codeField(page).fill(link);
    await codeField(page).press("Enter");
    await page.waitForURL(link);
    expect(await nameOf(page)).toBe("Di");
  });

  it("reads a code and a time from other keyboards", async () => {
    const [page, link] = await newRoom(suite, STILL);
    await page.goto("/");
    await hydrated(page);
    await codeField(page).press("Enter");
    await expect(page.getByRole("alert")).toContainText("six letters and digits");
    const wide = link.slice(-6).replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    await codeField(page).fill(`${wide.slice(0, 3)}ー${wide.slice(3)}。`);
    await codeField(page).press("Enter");
    await page.waitForURL(link);
    await connected(page);
    await setClock(page, "١٢", "३४");
    await expect(page.getByRole("timer")).toHaveText("12:34");
  });

  it("opens a room and its replay by links that have gained punctuation, and shows its own page for a broken one", async () => {
    const path = new URL(await createRoom(suite.server.url)).pathname;
    const players = [await headless(suite, path, "Ada", SIT, READY), await headless(suite, path, "Bo", SIT)];
    await granted(players[1], READY);
    const page = await enter(await suite.newPage(), `${path}).`);
    expect(page.url()).toBe(suite.server.url + path);

    await resign(players[0]);
    const { room } = await until(players[1], (view) => view.room.round.replayStored);
    await page.goto(`/replay/${room.round.id}>,`);
    expect(page.url()).toBe(`${suite.server.url}/replay/${room.round.id}`);
    await expect(page.getByRole("slider").first()).toBeVisible();

    await page.goto("/r/ABC%");
    await hydrated(page);
    await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
    expect(suite.errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });
});
