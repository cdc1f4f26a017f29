// A map's graticule and scale bar.
import { type Box, boxOf, formatLength, wrapLongitude } from "@trajkit/geometry/internal";
import { range, ticks } from "d3-array";
import { MUTED_COLOR } from "../colors.js";
import { type Context, drawText, FONT, trace } from "./marks.js";
import type { Pair } from "./projection.js";
import { type Camera, pixelLength, planeAt, type Scene } from "./scene.js";

/** Pixels between grid lines, roughly. */
const SPACING = 130;
/** Along each side of the view, to find its bounds. */
const PROBES = 8;
const POINTS_PER_LINE = 120;

/** The coordinates in view. */
function visibleBox({ projection }: Scene, camera: Camera): Box {
  const { width, height, x, y } = camera;
  const probes = range((PROBES + 1) ** 2).map(
    (index): Pair => [
      (width * (index % (PROBES + 1))) / PROBES,
      (height * Math.floor(index / (PROBES + 1))) / PROBES,
    ],
  );
  const box = boxOf(probes.map((pixel) => projection.inverse(...planeAt(camera, ...pixel))));
  const poleInView = projection.name === "polar" && x > 0 && x < width && y > 0 && y < height;
  if (!poleInView) return box;
  const [, pole] = projection.inverse(0, 0);
  return boxOf([box, [projection.meridian - 180, pole, projection.meridian + 180, pole]]);
}

function degreeTicks(from: number, to: number, count: number): number[] {
  const wanted = (to - from) / count;
  // These steps divide 360, so lines meet the antimeridian and repeat beyond it.
  const step = wanted > 10 && ([15, 30, 45].find((degrees) => degrees >= wanted) ?? 90);
  return step ? range(Math.ceil(from / step) * step, to, step) : ticks(from, to, count);
}

const plain = (value: number): string =>
  value.toLocaleString("en-US", { maximumSignificantDigits: 11 });

function degrees(value: number, [negative, positive]: string): string {
  const side = value % 180 === 0 ? "" : value < 0 ? negative : positive;
  return `${plain(Number(Math.abs(value).toFixed(8)))}°${side}`;
}

/** Draws grid lines, each labelled where it enters the view. */
export function drawGrid(ctx: Context, scene: Scene, camera: Camera): void {
  const { width, height, scale } = camera;
  const [left, bottom, right, top] = visibleBox(scene, camera);
  const sphere = scene.space === "sphere";
  const drawLine = (from: Pair, to: Pair, label: string, align: CanvasTextAlign): void => {
    const pixels = range(POINTS_PER_LINE + 1).map((step): Pair => {
      const along = (axis: number): number =>
        from[axis] + ((to[axis] - from[axis]) * step) / POINTS_PER_LINE;
      const [x, y] = scene.projection.forward(along(0), along(1));
      return [x * scale + camera.x, y * scale + camera.y];
    });
    ctx.beginPath();
    trace(ctx, pixels.flat());
    ctx.strokeStyle = "#1b233014";
    ctx.lineWidth = 1;
    ctx.stroke();
    const entry = pixels.find(([x, y]) => x > -1 && x < width + 1 && y > -1 && y < height + 1);
    const inCorner = entry && entry[0] < 70 && entry[1] > height - 24 && align === "center";
    if (!entry || inCorner) return;
    ctx.textAlign = align;
    const inset = align === "center" ? ctx.measureText(label).width / 2 + 4 : 5;
    const x = Math.max(inset, Math.min(entry[0], width - inset));
    drawText(ctx, label, x, Math.max(13, Math.min(entry[1] + 4, height - 6)), MUTED_COLOR);
  };

  ctx.font = FONT;
  const ticksOf = sphere ? degreeTicks : ticks;
  for (const x of ticksOf(left, right, Math.max(3, width / SPACING))) {
    drawLine(
      [x, bottom],
      [x, top],
      sphere ? degrees(wrapLongitude(x), "WE") : `x = ${plain(x)}`,
      "center",
    );
  }
  for (const y of ticksOf(bottom, top, Math.max(3, height / SPACING))) {
    if (sphere && Math.abs(y) >= 90) continue;
    drawLine([left, y], [right, y], sphere ? degrees(y, "SN") : `y = ${plain(y)}`, "left");
  }
}

/** Gives the bar a round length, true in the middle of the view. */
export function updateScaleBar(bar: HTMLElement, scene: Scene, camera: Camera): void {
  const perPixel = pixelLength(camera, scene.projection);
  const longest = perPixel * Math.min(150, camera.width / 2.5);
  const power = 10 ** Math.floor(Math.log10(longest));
  const length = power * ([5, 2].find((digit) => digit * power <= longest) ?? 1);
  const unit = scene.space === "sphere" ? "m" : (scene.unit ?? (length === 1 ? "unit" : "units"));
  bar.textContent = unit === "m" ? formatLength(length, "sphere") : `${plain(length)} ${unit}`;
  bar.style.width = `${length / perPixel}px`;
}
