import { openRoom } from "@shadowdrop/client";
import { WellPainter } from "@shadowdrop/painter";
import { playerAt } from "@shadowdrop/protocol";

const names = document.querySelectorAll("bdi");
const wells = [...document.querySelectorAll(".well")].map((well) => new WellPainter(well));
const middle = document.querySelector("output");

function watch(link) {
  // A watcher needs no token, and nobody in the room sees it.
  const session = openRoom(link, { watchOnly: true });

  session.subscribe(({ room, refusal }) => {
    middle.textContent = refusal?.message ?? (room?.match?.wins ?? [0, 0]).join("–");
    // A name is anyone's text, so it never goes into innerHTML.
    for (const seat of [0, 1]) names[seat].textContent = (room && playerAt(room, seat)?.name) ?? "Free seat";
  });

  requestAnimationFrame(function draw(now) {
    const boards = session.boardsAt(now);
    for (const seat of [0, 1]) wells[seat].show({ board: boards?.[seat] ?? null });
    requestAnimationFrame(draw);
  });
}

try {
  watch(new URLSearchParams(location.search).get("room") ?? "");
} catch (error) {
  middle.textContent = `Add ?room= and a room's link to this address. ${error.message}`;
}
