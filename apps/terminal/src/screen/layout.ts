import { formatCountdown } from "@shadowdrop/clock";
import { type Board, levelOf, otherSeat, previewOf, type Seat, WELL_WIDTH } from "@shadowdrop/engine";
import { playerAt, type RoomSettings, spectatorCount } from "@shadowdrop/protocol";
import { drawLog } from "./log";
import type { Scene, ShownRating } from "./scene";
import { drawStatus } from "./status";
import type { Display } from "./terminal";
import { clip, type Line, sideBySide, widthOf, wrap } from "./text";
import { drawPiece, drawWell, type Look } from "./well";

const LARGE = { columns: 42, rows: 24 };
const SMALL = { columns: 28, rows: 14 };
const LEAST_NAME_COLUMNS = 3;
const LEAST_LOG_COLUMNS = 20;
const MOST_LOG_COLUMNS = 60;

const PLAYING_KEYS = ["←→ move  ↓ lower  Shift all the way", "↑ X Z A turn  Space drop  C hold"];
const SEATED_KEYS = ["G resign  S set clock  P run/pause"];
const ROOM_KEYS = ["T chat  V swap boards  Q quit"];

export const label = (text: string): Line => [{ text, ink: "faint" }];

function drawRating({ value, provisional, change }: ShownRating): Line {
  const figure = label(` ${Math.round(value)}${provisional ? "?" : ""}`);
  if (change === undefined) return figure;
  const points = Math.round(value) - Math.round(value - change);
  return [...figure, points < 0 ? { text: ` −${-points}`, ink: "Z" } : { text: ` +${points}`, ink: "S" }];
}

function drawHeader(scene: Scene, front: Seat, width: number): Line {
  const { room, view, clockMs } = scene;
  const isUp = room.clock.calledAt !== null;
  const clock: Line = [
    { text: formatCountdown(clockMs), ink: isUp ? "Z" : view.clock.running ? undefined : "faint", bold: true },
    { text: "  " },
  ];
  const wins = room.match?.wins ?? [0, 0];
  const score: Line = [{ text: ` ${wins[front]}–${wins[otherSeat(front)]} `, ink: "accent", bold: true }];
  const nameWidth = Math.floor((width - widthOf(clock) - widthOf(score)) / 2);
  const name = (seat: Seat): Line => {
    const player = room.round?.players[seat] ?? playerAt(room, seat);
    const isReady = room.seats[seat]?.ready && view.phase !== "playing";
    const mark: Line = isReady ? [{ text: " ✓", ink: "S" }] : [];
    const text: Line = player ? [{ text: player.name, bold: seat === front }] : label("empty seat");
    const rating = player && scene.ratings?.get(player.id);
    const marks = [...(rating ? drawRating(rating) : []), ...mark];
    const shown = nameWidth - widthOf(marks) >= LEAST_NAME_COLUMNS ? marks : mark;
    return [...clip(text, nameWidth - widthOf(shown)), ...shown];
  };
  return [...clock, ...name(front), ...score, ...name(otherSeat(front))];
}

function drawFigures(board: Board | null, look: Look): Line[] {
  const gap = look.large ? [[]] : [];
  const figures = {
    SCORE: board?.score,
    LINES: board?.lines,
    SENT: board?.rowsSent,
    LEVEL: board ? levelOf(board) : 1,
  };
  return [
    [],
    label("HOLD"),
    ...drawPiece(board?.hold ?? null, look, board?.holdUsed ? "faint" : undefined),
    ...Object.entries(figures).flatMap(([name, value]) => [
      ...gap,
      label(name),
      [{ text: `${value ?? 0}`, bold: true }],
    ]),
  ];
}

function drawPreviews(board: Board | null, look: Look): Line[] {
  const pieces = (board ? previewOf(board) : []).flatMap((kind) => [...drawPiece(kind, look), []]);
  return [[], label("NEXT"), ...pieces].map((line) => [{ text: " " }, ...line]);
}

/** Whatever sets the room's matches apart from plain, open-ended ones. */
function termsOf({ firstTo, timed, attack, arrival, overflow, handicap }: RoomSettings): string {
  return [
    firstTo !== null && `First to ${firstTo}`,
    timed && "Timed",
    attack === "bonus" && "Bonus attacks",
    arrival === "queued" && "Queued arrival",
    overflow === "trim" && "Overflow trimmed",
    handicap.some((rows) => rows > 0) && "Handicap",
  ]
    .filter((term) => term !== false)
    .join(" · ");
}

function drawAside({ room, view, personPlays }: Scene, width: number, height: number): Line[] {
  const keys = view.seat === null ? ROOM_KEYS : [...(personPlays ? PLAYING_KEYS : []), ...SEATED_KEYS, ...ROOM_KEYS];
  const order = room.table?.order;
  const place = order
    ? `Stage ${order.stage}, table ${order.number}`
    : `${room.settings.rated ? "Rated room" : "Room"} ${room.code}`;
  const terms = termsOf(room.settings);
  const top = [
    [],
    label(`${place} · ${spectatorCount(room)} watching`),
    ...(terms ? wrap(label(terms), width, 3) : []),
  ];
  const bottom = [[], ...keys.flatMap((text) => wrap(label(text), width, 2))];
  const logHeight = Math.max(0, height - top.length - bottom.length);
  const log = drawLog(room.log, width, logHeight);
  return [...top, ...log, ...Array<Line>(logHeight - log.length).fill([]), ...bottom];
}

function drawTable(scene: Scene, { columns, rows, palette }: Display): Line[] {
  const look = { large: columns >= LARGE.columns && rows >= LARGE.rows, palette };
  const own = scene.view.seat ?? 0;
  const front = scene.swapped ? otherSeat(own) : own;
  const board = scene.boards?.[front] ?? null;
  const well = drawWell(board, scene.boards?.[otherSeat(front)] ?? null, look);
  const tableWidth = (look.large ? LARGE : SMALL).columns;
  const wellWidth = WELL_WIDTH * (look.large ? 2 : 1) + 2;
  const sideWidth = (tableWidth - wellWidth) / 2;
  const logWidth = Math.min(columns - tableWidth - 2, MOST_LOG_COLUMNS);
  const hasAside = logWidth >= LEAST_LOG_COLUMNS;
  const table = sideBySide(
    [
      [drawFigures(board, look), sideWidth],
      [well, wellWidth],
      [drawPreviews(board, look), sideWidth + 2],
      [hasAside ? drawAside(scene, logWidth, well.length) : [], hasAside ? logWidth : 0],
    ],
    well.length,
  );
  const lines = [drawHeader(scene, front, columns), ...table, drawStatus(scene, columns)];
  return hasAside ? lines : [...lines, ...drawLog(scene.room.log, columns, rows - lines.length)];
}

/** Exactly one line for each of the display's rows, none wider than it. */
export function drawScene(scene: Scene, display: Display): Line[] {
  const { columns, rows } = display;
  const lines =
    columns >= SMALL.columns && rows >= SMALL.rows
      ? drawTable(scene, display)
      : [label("Too small:"), label(`needs ${SMALL.columns}x${SMALL.rows}`), drawStatus(scene, columns)];
  return Array.from({ length: rows }, (_, row) => clip(lines[row] ?? [], columns));
}
