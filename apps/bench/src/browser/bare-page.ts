export const BARE_PAGE =
  '<meta name="viewport" content="width=device-width"><div class="play live"><div class="front" data-piece="T" data-rows="">0</div></div>';

/** Runs in that page. The least that a game can do: it changes one text in the frame after each key. */
export function countKeys(): void {
  const front = document.querySelector(".front") as HTMLElement;
  let keys = 0;
  addEventListener("keydown", (event) => {
    event.preventDefault();
    keys++;
  });
  requestAnimationFrame(function draw(): void {
    requestAnimationFrame(draw);
    if (front.dataset.rows === `${keys}`) return;
    front.dataset.rows = `${keys}`;
    front.textContent = `${keys}`;
  });
}
