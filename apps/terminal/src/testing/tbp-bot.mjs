// A small Tetris Bot Protocol program that shares no code with the game: node tbp-bot.mjs [QUIRK] [LOG_FILE]
// It keeps its own board from what it is told, and logs each message beside what it then believes.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [quirk = "none", logFile] = process.argv.slice(2);
// Cells about the centre, facing north.
// biome-ignore format: a table
const SHAPES = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]], O: [[0, 0], [0, 1], [1, 0], [1, 1]], T: [[-1, 0], [0, 0], [0, 1], [1, 0]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]], Z: [[-1, 1], [0, 0], [0, 1], [1, 0]],
  J: [[-1, 0], [-1, 1], [0, 0], [1, 0]], L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
};
const FACINGS = ["north", "east", "south", "west"];
let game = null;
let asked = 0;
let games = 0;

const say = (message) => console.log(JSON.stringify(message));

function cellsOf({ type, orientation, x, y }) {
  let cells = SHAPES[type];
  for (let turns = FACINGS.indexOf(orientation); turns > 0; turns--) cells = cells.map(([dx, dy]) => [dy, -dx]);
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

const fits = (location) => cellsOf(location).every(([x, y]) => game.board[y]?.[x] === null);

function cost(location) {
  const cells = cellsOf(location);
  const covers = ([x, y]) =>
    game.board[y - 1]?.[x] === null && !cells.some((cell) => cell[0] === x && cell[1] === y - 1);
  return cells.reduce((sum, cell) => sum + cell[1] + (covers(cell) ? 12 : 0), 0);
}

function bestMove() {
  const drops = [game.queue[0], game.hold ?? game.queue[1]].flatMap((type) =>
    FACINGS.flatMap((orientation) => Array.from({ length: 10 }, (_, x) => ({ type, orientation, x, y: 22 }))),
  );
  const landings = drops.filter(fits);
  for (const location of landings) while (fits({ ...location, y: location.y - 1 })) location.y--;
  return { location: landings.sort((a, b) => cost(a) - cost(b))[0], spin: "none" };
}

function play({ location }) {
  const falling = game.queue.shift();
  if (location.type !== falling) {
    if (game.hold === null) game.queue.shift();
    game.hold = falling;
  }
  for (const [x, y] of cellsOf(location)) game.board[y][x] = location.type;
  game.board = game.board.filter((row) => row.includes(null));
  while (game.board.length < 40) game.board.push(Array(10).fill(null));
}

function suggest() {
  const inMidAir = { location: { type: game.queue[0], orientation: "north", x: 4, y: 15 }, spin: "none" };
  if (quirk === "dies") throw new Error("out of ideas");
  if (quirk === "tires" && games > 2) process.exit(3);
  if (quirk === "hangs") return;
  if (quirk === "stuck" && ++asked <= 12) return say({ type: "suggestion", moves: [] });
  if (quirk === "garbage") return console.log("thinking\x1b[2J...");
  if (quirk === "malformed")
    return say({ type: "suggestion", moves: [{ location: { ...inMidAir.location, x: "4" } }] });
  if (quirk === "early" && ++asked % 3 !== 0) return say({ type: "suggestion", moves: [] });
  if (quirk === "unreachable") return say({ type: "suggestion", moves: [inMidAir] });
  say({ type: "weather", outlook: "an unknown message, to be ignored" });
  say({ type: "suggestion", moves: [inMidAir, bestMove()], move_info: {} });
}

say({ type: "info", name: "Dropper", version: "1", author: "", features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const { type } = message;
  if (type === "start" && game) throw new Error("started while calculating");
  if (type === "rules") say(quirk === "refuses" ? { type: "error", reason: "unsupported_rules" } : { type: "ready" });
  if (type === "start") game = JSON.parse(line);
  if (type === "start" && game.board.flat().every((cell) => cell === null)) games++;
  if (type === "stop") game = null;
  if (type === "play") play(message.move);
  if (type === "new_piece") game.queue.push(message.piece);
  if (logFile) appendFileSync(logFile, `${JSON.stringify({ message, game, pid: process.pid })}\n`);
  if (type === "suggest") suggest();
  if (type === "quit" && quirk !== "stubborn") process.exit(0);
}
if (quirk === "stubborn") setInterval(() => undefined, 1000);
