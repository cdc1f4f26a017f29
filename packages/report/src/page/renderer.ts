import { element } from "./dom.js";
import type { DrawSteps } from "./draw-scene.js";
import { type Context, contextFor } from "./marks.js";
import type { Camera } from "./scene.js";

/** A slower frame lowers the work of the next. */
const SLOW_FRAME_MS = 30;
/** The time without a move before an expensive image is redrawn. */
const IDLE_MS = 120;
const MIN_WORK = 2000;

/**
 * Progressive rendering. While the camera moves, the last image is only stretched; the next one is
 * drawn to an offscreen buffer, a part in each frame.
 */
export class Renderer {
  readonly canvas: HTMLCanvasElement = element("canvas", { className: "picture" });
  readonly #buffer = element("canvas");
  readonly #probe = element("canvas", { width: 1, height: 1 }).getContext("2d") as Context;
  #shown: Camera | undefined;
  #workPerFrame = 20_000;
  #expensive = false;
  #job = 0;

  constructor(readonly paint: (ctx: Context, camera: Camera) => DrawSteps) {}

  /** Shows the view from `camera`. The canvas is `aria-busy` until the image is complete. */
  async show(camera: Camera): Promise<void> {
    const job = ++this.#job;
    this.canvas.ariaBusy = "true";
    this.#stretch(camera);
    if (this.#expensive) await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    let time = await new Promise(requestAnimationFrame);
    if (job !== this.#job) return;

    const first = this.#shown === undefined;
    let work = 0;
    this.#expensive = false;
    for (const step of this.paint(contextFor(this.#buffer, camera), camera)) {
      work += step;
      if (work < this.#workPerFrame) continue;
      work = 0;
      this.#expensive = true;
      // A canvas defers its commands until something reads it.
      if (first) this.#present(camera);
      else this.#probe.drawImage(this.#buffer, 0, 0, 1, 1, 0, 0, 1, 1);
      const now = await new Promise(requestAnimationFrame);
      this.#workPerFrame = Math.max(
        MIN_WORK,
        this.#workPerFrame * (now - time > SLOW_FRAME_MS ? 0.7 : 1.15),
      );
      time = now;
      if (job !== this.#job) return;
    }
    this.#present(camera);
    this.canvas.ariaBusy = "false";
  }

  #present(camera: Camera): void {
    contextFor(this.canvas, camera).drawImage(this.#buffer, 0, 0, camera.width, camera.height);
    this.canvas.style.transform = "";
    this.#shown = camera;
  }

  #stretch({ scale, x, y }: Camera): void {
    if (!this.#shown) return;
    const ratio = scale / this.#shown.scale;
    const shift = `${x - ratio * this.#shown.x}px, ${y - ratio * this.#shown.y}px`;
    this.canvas.style.transform = `translate(${shift}) scale(${ratio})`;
  }
}
