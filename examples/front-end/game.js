import { createGuest, openRoom, parseRoomLink, until } from "@shadowdrop/client";
import { otherSeat, previewOf } from "@shadowdrop/engine";
import { Painter, trayScene, WellPainter } from "@shadowdrop/painter";

const MOVES = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "down", Space: "hardDrop" };
const KEYS = { ...MOVES, ArrowUp: "rotateCw", KeyZ: "rotateCcw", KeyC: "hold" };
const well = new WellPainter(document.querySelector("#well"));
const [hold, next] = ["#hold", "#next"].map((id) => new Painter(document.querySelector(id)));
const status = document.querySelector("output");

async function join(link) {
  if (!link) throw new Error("Add ?room= and a room's link to this address.");
  const { server } = parseRoomLink(link);
  sessionStorage[server] ??= (await createGuest(server, "Front end")).token;
  const memory = { load: () => sessionStorage.getItem(link), save: (text) => sessionStorage.setItem(link, text) };
  const session = openRoom(link, { token: sessionStorage[server], memory });
  const { seat } = await until(session, (view) => view.connection === "live");
  const refusal = seat === null && (await session.request({ type: "sit" }));
  if (refusal) throw new Error(refusal.message);
  return session;
}

function press(session, event) {
  if (event.code === "Enter") session.request({ type: "ready", ready: true });
  else if (KEYS[event.code] && !event.ctrlKey && !event.metaKey) session.input(KEYS[event.code]);
  else return;
  event.preventDefault();
}

function words({ connection, refusal, phase, room, seat }, roundMs) {
  if (connection !== "live") return refusal?.message ?? "Connecting…";
  if (seat === null) return "You have no seat. Reload to sit down.";
  if (phase === "countdown") return Math.ceil(-roundMs / 1000);
  if (phase === "playing") return `Against ${room.round.players[otherSeat(seat)].name}`;
  if (room.seats[seat].ready) return "Waiting for the other player";
  if (phase === "waiting") return "Press Enter when you are ready";
  return `${room.round.players[room.round.result.winner]?.name ?? "Nobody"} won. Enter plays again`;
}

function draw(session, now) {
  const seat = session.view.seat ?? 0;
  const boards = session.boardsAt(now);
  const board = boards?.[seat] ?? null;
  well.show({ board, shadow: boards?.[otherSeat(seat)] });
  hold.paint(trayScene({ pieces: board?.hold ? [board.hold] : [], slots: 1 }));
  next.paint(trayScene({ pieces: board ? previewOf(board, 5) : [], slots: 5 }));
  status.textContent = words(session.view, session.roundTimeAt(now));
  requestAnimationFrame((later) => draw(session, later));
}

try {
  const session = await join(new URLSearchParams(location.search).get("room"));
  addEventListener("keydown", (event) => press(session, event));
  draw(session, performance.now());
} catch (error) {
  status.textContent = error.message;
}
