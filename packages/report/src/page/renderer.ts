import { element } from "./dom.js";
import { type Pen, penFor } from "./marks.js";
import type { Painting } from "./picture.js";
import type { Camera } from "./scene.js";

/** Milliseconds. A slower frame lowers the work of the next. */
const SLOW_FRAME = 30;
/** Milliseconds without a move before a heavy picture is drawn anew. */
const REST = 120;
const LEAST_WORK = 2000;

/**
 * Keeps a map smooth however much it holds. While the camera moves, the last picture is only
 * stretched; the next one is drawn out of sight, a frame's worth at a time.
 */
export class Painter {
  readonly canvas: HTMLCanvasElement = element("canvas", { className: "picture" });
  readonly #draft = element("canvas");
  readonly #probe = element("canvas", { width: 1, height: 1 }).getContext("2d") as Pen;
  #shown: Camera | undefined;
  #workPerFrame = 20_000;
  #heavy = false;
  #job = 0;

  constructor(readonly paint: (pen: Pen, camera: Camera) => Painting) {}

  /** Shows the view from `camera`. The canvas is `aria-busy` until the picture is complete. */
  async show(camera: Camera): Promise<void> {
    const job = ++this.#job;
    this.canvas.ariaBusy = "true";
    this.#stretch(camera);
    if (this.#heavy) await new Promise((resolve) => setTimeout(resolve, REST));
    let time = await new Promise(requestAnimationFrame);
    if (job !== this.#job) return;

    const first = this.#shown === undefined;
    let work = 0;
    this.#heavy = false;
    for (const step of this.paint(penFor(this.#draft, camera), camera)) {
      work += step;
      if (work < this.#workPerFrame) continue;
      work = 0;
      this.#heavy = true;
      // A canvas only lists its commands until something reads it.
      if (first) this.#present(camera);
      else this.#probe.drawImage(this.#draft, 0, 0, 1, 1, 0, 0, 1, 1);
      const now = await new Promise(requestAnimationFrame);
      this.#workPerFrame = Math.max(
        LEAST_WORK,
        this.#workPerFrame * (now - time > SLOW_FRAME ? 0.7 : 1.15),
      );
      time = now;
      if (job !== this.#job) return;
    }
    this.#present(camera);
    this.canvas.ariaBusy = "false";
  }

  #present(camera: Camera): void {
    penFor(this.canvas, camera).drawImage(this.#draft, 0, 0, camera.width, camera.height);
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
