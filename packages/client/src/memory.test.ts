import { expect, test, vi } from "vitest";
import { TabMemory } from "./memory";

function storage(text: string | null = null) {
  let kept = text;
  return {
    load: () => kept,
    save: vi.fn((next: string) => {
      kept = next;
    }),
  };
}

let draws = 0;
const random = () => ++draws / 1000;
const batch = (prevActionId: number, ...actions: number[]) => ({ round: 1, prevActionId, actions });

test("a reload is a later page of the same tab, and inherits its actions once", () => {
  const tab = storage();
  const first = new TabMemory(tab, random);
  first.keep(batch(0, 25, 41));
  // This page is itself reloaded before it has connected.
  const second = new TabMemory(tab, random);
  const third = new TabMemory(tab, random);

  expect(third.controller.tab).toBe(first.controller.tab);
  expect(third.controller.page).not.toBe(first.controller.page);
  expect([first.loads, second.loads, third.loads]).toEqual([0, 1, 2]);
  expect([third.inherit(), third.inherit()]).toEqual([batch(0, 25, 41), null]);
});

test("writes when the actions change, and only then", () => {
  const tab = storage();
  const memory = new TabMemory(tab, random);
  tab.save.mockClear();
  for (const kept of [batch(0, 25), batch(0, 25), batch(2, 41), batch(3), batch(3), null]) memory.keep(kept);
  expect(tab.save.mock.calls.map(([text]) => JSON.parse(text).outstanding.actions)).toEqual([[25], [41], []]);
});

test.each(["{", "null", '{"tab":"<b>","loads":-1,"outstanding":{"round":1}}'])("takes %s for a new tab", (text) => {
  const memory = new TabMemory(storage(text), random);
  expect([memory.loads, memory.inherit()]).toEqual([0, null]);
  expect(memory.controller.tab).toMatch(/^[a-z\d]+$/);
});
