const FLASH_MS = 800;
const LEAST_FLASHES = 6;

/** Alternates the tab's title with `text` for a few seconds, and then until the page is in view. Returns its end. */
export function flashTitle(text: string): () => void {
  const { title } = document;
  let flashes = 0;
  const stop = (): void => {
    clearInterval(timer);
    document.title = title;
  };
  const timer = setInterval(() => {
    if (++flashes >= LEAST_FLASHES && !document.hidden) stop();
    else document.title = flashes % 2 ? title : text;
  }, FLASH_MS);
  document.title = text;
  return stop;
}
