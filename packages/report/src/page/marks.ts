// Draws one item on a canvas.
import { type Camera, type Item, runsOf } from "./scene.js";

export type Context = CanvasRenderingContext2D;

export const TEXT_COLOR = "#1b2330";
export const FONT = "11px system-ui, 'Liberation Sans', sans-serif";

/** A point nearer than this to the last one drawn changes nothing to see. */
const MIN_STEP_PIXELS = 0.75;
const ARROW_SPACING = 170;

export interface Style {
  readonly color: string;
  readonly opacity: number;
  /** Of a line or an outline, or the radius of a point. */
  readonly size: number;
  readonly outline?: string;
  readonly casing?: boolean;
  readonly dashed?: boolean;
  readonly arrows?: boolean;
}

/** Sizes a canvas for the camera and the screen's density, and clears it. */
export function contextFor(canvas: HTMLCanvasElement, { width, height }: Camera): Context {
  const ctx = canvas.getContext("2d") as Context;
  const size = {
    width: Math.round(width * devicePixelRatio),
    height: Math.round(height * devicePixelRatio),
  };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  ctx.reset();
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.lineJoin = "round";
  return ctx;
}

/** An item's runs in pixels, without the points that would not show. */
export function pixelsOf(item: Item, { scale, x, y }: Camera): number[][] {
  return runsOf(item).map((run) => {
    const pixels: number[] = [];
    let [lastX, lastY] = [Infinity, Infinity];
    for (let at = 0; at < run.length; at += 2) {
      const nextX = (run[at] + item.shift) * scale + x;
      const nextY = run[at + 1] * scale + y;
      if (Math.abs(nextX - lastX) + Math.abs(nextY - lastY) < MIN_STEP_PIXELS) continue;
      pixels.push(nextX, nextY);
      lastX = nextX;
      lastY = nextY;
    }
    return pixels;
  });
}

export function trace(ctx: Context, pixels: readonly number[]): void {
  ctx.moveTo(pixels[0], pixels[1]);
  for (let at = 2; at < pixels.length; at += 2) ctx.lineTo(pixels[at], pixels[at + 1]);
}

function stroke(ctx: Context, color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}

function drawDot(ctx: Context, [x, y]: number[], radius: number, { color, casing }: Style): void {
  ctx.fillStyle = color;
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  if (casing) stroke(ctx, "#fff", 3);
  ctx.fill();
}

function drawLine(ctx: Context, pixels: number[], style: Style, camera: Camera): void {
  trace(ctx, pixels);
  if (style.casing) stroke(ctx, "#fff", style.size + 2.5);
  if (style.dashed) ctx.setLineDash([3 + 2 * style.size, 2 + style.size]);
  stroke(ctx, style.color, style.size);
  if (style.dashed) ctx.setLineDash([]);
  if (style.arrows) drawArrows(ctx, pixels, style, camera);
}

/** Arrowheads at even spacing along a line, and always one near its end. */
function drawArrows(ctx: Context, pixels: number[], style: Style, { width, height }: Camera): void {
  const size = 3 + 1.1 * style.size;
  const [dx, dy] = [pixels[pixels.length - 2] - pixels[0], pixels[pixels.length - 1] - pixels[1]];
  let ahead = Math.min(22, Math.hypot(dx, dy) / 2);
  ctx.beginPath();
  for (let at = pixels.length - 2; at > 0; at -= 2) {
    const length = Math.hypot(pixels[at] - pixels[at - 2], pixels[at + 1] - pixels[at - 1]);
    const u = (pixels[at] - pixels[at - 2]) / length;
    const v = (pixels[at + 1] - pixels[at - 1]) / length;
    for (; ahead < length; ahead += ARROW_SPACING) {
      const [x, y] = [pixels[at] - u * ahead, pixels[at + 1] - v * ahead];
      if (x < 0 || y < 0 || x > width || y > height) continue;
      ctx.moveTo(x + u * size, y + v * size);
      ctx.lineTo(x - (u + v) * size * 0.8, y - (v - u) * size * 0.8);
      ctx.lineTo(x - (u - v) * size * 0.8, y - (v + u) * size * 0.8);
      ctx.closePath();
    }
    ahead -= length;
  }
  stroke(ctx, "#fff", 2);
  ctx.fillStyle = style.color;
  ctx.fill();
}

function drawArea(ctx: Context, rings: number[][], style: Style): void {
  for (const ring of rings) {
    trace(ctx, ring);
    ctx.lineTo(ring[0], ring[1]);
  }
  ctx.fillStyle = style.color;
  ctx.fill("evenodd");
  ctx.globalAlpha = 1;
  if (style.size > 0) stroke(ctx, style.outline ?? style.color, style.size);
}

/** Draws an item, and returns the work that took, in points. */
export function drawItem(ctx: Context, item: Item, style: Style, camera: Camera): number {
  const runs = pixelsOf(item, camera);
  ctx.globalAlpha = style.opacity;
  ctx.beginPath();
  if (item.layer.type === "polygons") drawArea(ctx, runs, style);
  else if (item.layer.type === "points") drawDot(ctx, runs[0], style.size, style);
  else if (runs[0].length > 2) drawLine(ctx, runs[0], style, camera);
  // A trip that never leaves its pixel must still be seen.
  else drawDot(ctx, runs[0], 1 + style.size / 2, style);
  ctx.globalAlpha = 1;
  return runs.reduce((work, run) => work + run.length / 2, 4);
}

/** Text that stays legible on whatever lies under it. */
export function drawText(ctx: Context, text: string, x: number, y: number, color: string): void {
  ctx.strokeStyle = "#fffd";
  ctx.lineWidth = 3;
  ctx.strokeText(text, x, y);
  ctx.fillStyle = color;
  ctx.fillText(text, x, y);
}

/** A number in a disc. */
export function drawBadge(ctx: Context, text: string, x: number, y: number, color: string): void {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(9, 3 + 3 * text.length), 0, 2 * Math.PI);
  ctx.fillStyle = "#fff";
  ctx.fill();
  stroke(ctx, color, 2.2);
  ctx.font = `600 ${FONT}`;
  ctx.textAlign = "center";
  ctx.fillStyle = TEXT_COLOR;
  ctx.fillText(text, x, y + 4);
}
