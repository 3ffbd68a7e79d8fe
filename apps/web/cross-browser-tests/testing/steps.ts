import { createRoom, type RoomSession } from "@shadowdrop/client";
import type { KeyStep, Tab } from "@shadowdrop/testing/tab";
import { expect } from "vitest";
import { headless, SIT } from "../../browser-tests/testing/headless";
import type { Suite } from "./suite";

/** WebDriver's codes. */
export const KEYS = { left: "\ue012", right: "\ue014", enter: "\ue007", tab: "\ue004", space: " " };

/** The first match's text, or one of its attributes. Null without a match. */
export function read(tab: Tab, selector: string, attribute: string | null = null): Promise<string | null> {
  const script = (selector, attribute) => {
    const element = document.querySelector(selector);
    return (attribute ? element?.getAttribute(attribute) : element?.textContent) ?? null;
  };
  return tab.evaluate(script, selector, attribute);
}

export async function shown(tab: Tab, selector: string): Promise<void> {
  await expect.poll(() => read(tab, selector), { message: selector }).not.toBeNull();
}

/** Clicks the button or link of that name, once a click there would reach it. */
export async function press(tab: Tab, name: string): Promise<void> {
  const middleOf = (name) => {
    const target = [...document.querySelectorAll("button:enabled:not([aria-disabled=true]),a")].find(
      (each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === name,
    );
    if (!target) return null;
    const { x, y, width, height } = target.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return target.contains(document.elementFromPoint(...middle)) ? middle : null;
  };
  let middle = null;
  const look = async () => {
    middle = await tab.evaluate(middleOf, name);
    return middle;
  };
  await expect.poll(look, { message: name }).not.toBeNull();
  await tab.click(...middle);
}

export function hold(value: string, duration: number): KeyStep[] {
  return [{ type: "keyDown", value }, ...(duration ? [{ type: "pause", duration }] : []), { type: "keyUp", value }];
}

export function type(tab: Tab, keys: string): Promise<void> {
  return tab.type([...keys].flatMap((key) => hold(key, 0)));
}

export function connected(tab: Tab): Promise<void> {
  return shown(tab, "#app[data-hydrated] [data-connection=live]");
}

export function inPlay(tab: Tab): Promise<void> {
  return shown(tab, ".play.live:not(:has(.countdown))");
}

/** A new room, with Bo in seat 0 through the public client, and the tab in seat 1. */
export async function seatWithBo(suite: Suite, tab: Tab): Promise<RoomSession> {
  const path = new URL(await createRoom(suite.server.url)).pathname;
  const bo = await headless(suite, path, "Bo", SIT);
  await tab.goto(path);
  await connected(tab);
  await press(tab, "Join");
  await expect.poll(() => bo.view.room.seats[1]).not.toBeNull();
  return bo;
}
