import { actionTime, boardAt, createBoard, levelOf, playBoard, previewOf, printStack, SEATS } from "@shadowdrop/engine";
import { describe, expect, test } from "vitest";
import { createSeekableReplay, encodeBinary, encodeText, type Verified, verifyReplay } from "./index";
import { FIXTURES, fixtureBytes, RECEIVER, replayOf, SENDER, textWith, utf8 } from "./testing/examples";

describe.each(FIXTURES)("%s", (name) => {
  const replay = replayOf(fixtureBytes(name));
  const { boards, sent } = verifyReplay(replay) as Verified;
  const seekable = createSeekableReplay(replay);

  test("seeking, backwards too, gives the boards that playing from the start does", () => {
    for (const seat of SEATS) {
      for (let timeMs = boards[seat].timeMs - 1; timeMs >= 0; timeMs -= Math.ceil(seekable.durationMs / 25)) {
        const actions = replay.players[seat].actions.filter((action) => actionTime(action) <= timeMs);
        const { board } = playBoard(createBoard(replay), actions, sent[1 - seat]);
        expect(seekable.boardsAt(timeMs)[seat]).toEqual(boardAt(board, timeMs));
      }
    }
  });

  test("the boards stand still outside the replay", () => {
    expect(seekable.boardsAt(seekable.durationMs)).toEqual(boards);
    expect(seekable.boardsAt(seekable.durationMs + 60_000)).toEqual(boards);
    expect(seekable.boardsAt(-5)[0]).toEqual(createBoard(replay));
  });

  test("locks, heights and attacks are marked when they happen", () => {
    for (const seat of SEATS) {
      const at = (timeMs: number) => seekable.boardsAt(timeMs)[seat];
      expect(seekable.lockTimes[seat]).toHaveLength(boards[seat].pieces);
      for (const timeMs of seekable.lockTimes[seat].slice(-40))
        expect(at(timeMs).pieces).toBeGreaterThan(at(timeMs - 1).pieces);
      expect(seekable.heights[seat].length).toBeGreaterThan(10);
      for (const { timeMs, height } of seekable.heights[seat].slice(-40)) expect(at(timeMs).rows).toHaveLength(height);
      const marks = seekable.attacks.filter((mark) => mark.seat === seat);
      expect(marks.reduce((sum, mark) => sum + mark.rowCount, 0)).toBe(boards[seat].rowsSent);
    }
  });

  test("practice begins with the same stack, hold, level and pieces", () => {
    const [board] = seekable.boardsAt(15_000);
    const practice = createBoard({ seed: 99, start: seekable.startAt(0, 15_000) });
    const facts = (of: typeof board) => [printStack(of), of.hold, levelOf(of), of.piece?.kind, previewOf(of, 90)];
    expect(facts(practice)).toEqual(facts(board));
    expect(createBoard({ seed: 99, start: seekable.startAt(1, seekable.durationMs) }).piece).not.toBeNull();
  });
});

test("locks by gravity between two actions have their own times", () => {
  const players = [{ name: "A", start: { queue: "OOO" }, actions: [[40_000, "tick"]] }];
  const seekable = createSeekableReplay(replayOf(utf8(textWith({ players }))));
  expect(seekable.lockTimes).toEqual([[19_500, 37_000]]);
  expect(seekable.heights[0].map(({ height }) => height)).toEqual([0, 2, 4]);
});

test("practice keeps received rows out of its lines and waiting rows waiting, in its own replay too", () => {
  const queued = replayOf(utf8(textWith({ rules: { arrival: "queued" }, players: [SENDER, RECEIVER] })));
  const start = createSeekableReplay(queued).startAt(1, 200);
  expect(start).toMatchObject({ rows: [], lines: 0, rowsReceived: 1, waiting: ["LLL....JJJ"] });
  const practice = { ...queued, players: [{ name: "P", start, actions: [] }] };
  for (const bytes of [encodeBinary(practice), utf8(encodeText(practice))])
    expect(replayOf(bytes).players[0].start).toEqual(start);
});

test("a replay that is not valid cannot be played", () => {
  expect(() => createSeekableReplay(replayOf(utf8(textWith({ players: [RECEIVER] }))))).toThrow("no attack to receive");
});
