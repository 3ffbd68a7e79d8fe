import * as must from "@shadowdrop/checks";
import { Brush } from "./brush";
import { damageBetween } from "./damage";
import type { Scene, Shape } from "./scene";

/** Phones refuse a canvas much larger than this. A pinch that would need more is magnified instead. */
const LONGEST_SIDE_PX = 4096;

/**
 * Keeps a scene on a canvas in `host`, at the screen's own resolution. The host must be positioned and have a size
 * of its own, in the scene's proportions. What it held, such as the scene's SVG, stays until the canvas is drawn.
 */
export class Painter {
  private readonly canvas = document.createElement("canvas");
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.size = entry?.contentRect;
    this.fit();
  });
  private readonly listening = new AbortController();
  private size: DOMRectReadOnly | undefined;
  private scene: Scene | undefined;
  private brush: Brush | undefined;
  private expected: readonly Shape[] = [];

  constructor(private readonly host: HTMLElement) {
    must.be("host", host, (element) => element?.nodeType === Node.ELEMENT_NODE, "an element");
    const options = { signal: this.listening.signal };
    const fit = (): void => this.fit();
    const watchRatio = (): void => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [fit, watchRatio]) ratio.addEventListener("change", listener, { ...options, once: true });
    };
    watchRatio();
    visualViewport?.addEventListener("resize", fit, options);
    // A phone may take the canvas's memory back while the page is hidden.
    this.canvas.addEventListener("contextrestored", fit);
    Object.assign(this.canvas.style, { position: "absolute", left: 0, top: 0 });
    this.resizes.observe(host);
  }

  /** Draws at once, and only where the scene differs from the last. */
  paint(scene: Scene): void {
    must.beList("scene.layers", scene.layers);
    const { scene: last, brush } = this;
    this.scene = scene;
    const isSameView = last && (["x", "y", "width", "height"] as const).every((side) => last[side] === scene[side]);
    if (!isSameView || !brush) this.fit();
    else for (const area of damageBetween(last, scene)) brush.repaint(scene, area);
  }

  /** Readies blocks and outlines that later scenes will have, so that no frame waits for the first of its colour. */
  expect(blocks: readonly Shape[]): void {
    this.expected = blocks;
    this.fit();
  }

  /** Stops following the host. The last picture stays. */
  dispose(): void {
    this.resizes.disconnect();
    this.listening.abort();
  }

  private fit(): void {
    const { canvas, size, scene } = this;
    this.brush = undefined;
    if (!scene || !size?.width || !size.height) return;
    const wanted = devicePixelRatio * (visualViewport?.scale ?? 1);
    const ratio = Math.min(wanted, LONGEST_SIDE_PX / Math.ceil(Math.max(size.width, size.height)));
    // The canvas is shown pixel for pixel. Stretching it by a fraction to fill the host would blur every edge.
    for (const side of ["width", "height"] as const) {
      canvas[side] = Math.round(Math.ceil(size[side]) * ratio);
      canvas.style[side] = `${canvas[side] / ratio}px`;
    }
    const scale = ratio * Math.min(size.width / scene.width, size.height / scene.height);
    this.brush = new Brush(canvas.getContext("2d") as CanvasRenderingContext2D, scale, scene);
    this.brush.prepare(this.expected);
    this.brush.repaint(scene, scene);
    if (canvas.parentNode !== this.host) this.host.replaceChildren(canvas);
  }
}
