// Draws a whole scene. Each step yields the work that it did, so a caller can pause between steps.
import { NOISE } from "@trajkit/geometry";
import type { Box } from "@trajkit/geometry/internal";
import { groupColor, MUTED_COLOR } from "../colors.js";
import {
  type Context,
  drawBadge,
  drawItem,
  drawText,
  FONT,
  pixelsOf,
  type Style,
  TEXT_COLOR,
} from "./marks.js";
import {
  type Camera,
  groupOf,
  type Item,
  itemsIn,
  pixelLength,
  planeAt,
  type Scene,
  type SceneLayer,
} from "./scene.js";

export type DrawSteps = Generator<number, void>;

const LAND: Style = { color: "#faf8f1", outline: "#aab4bd", opacity: 1, size: 0.7 };
const FADED = "#dadee3";
/** Metres per pixel. Below this, the coarse coastline would put ships on land. */
const MIN_COASTLINE_RESOLUTION = 60;
/** Pixels by which a mark may stick out of its item's box. */
const MARGIN = 12;
/** Pixels between two labels. */
const LABEL_SPACING = 16;
/** Above this many lines, each is one device pixel wide, which is many times quicker to draw. */
const MAX_WIDE_LINES = 5000;

export function showsLand({ land, projection }: Scene, camera: Camera): boolean {
  return land !== undefined && pixelLength(camera, projection) > MIN_COASTLINE_RESOLUTION;
}

/** The colour of a layer's items that have no group. */
export function layerColor(layer: SceneLayer, scene: Scene): string {
  return layer.color ?? (layer.groups ? MUTED_COLOR : groupColor(scene.layers.indexOf(layer)));
}

function styleOf(layer: SceneLayer, count: number): Omit<Style, "color"> {
  const clamp = (low: number, value: number, high: number): number =>
    Math.max(low, Math.min(value, high));
  if (layer.type === "polygons") return { opacity: layer.opacity ?? 0.25, size: layer.width ?? 1 };
  if (layer.type === "points") {
    const size = layer.radius ?? clamp(1, 14 / count ** 0.22, 5);
    return { opacity: layer.opacity ?? (size < 4 ? 0.75 : 1), size, casing: size >= 4 };
  }
  const size = layer.width ?? (count > MAX_WIDE_LINES ? 1 / devicePixelRatio : 1);
  const opacity = layer.opacity ?? (size > 1 ? 1 : clamp(0.14, 14 / Math.sqrt(count), 0.8));
  return { opacity, size, casing: size >= 2.5, dashed: layer.dashed, arrows: layer.arrows };
}

function visibleItems(layer: SceneLayer, scene: Scene, camera: Camera): Generator<Item> {
  const box: Box = [
    ...planeAt(camera, -MARGIN, -MARGIN),
    ...planeAt(camera, camera.width + MARGIN, camera.height + MARGIN),
  ];
  return itemsIn(layer, box, scene.projection.period);
}

/** Whether an item stays visible while `isolated` is the only group shown. */
export function isShown(item: Item, isolated: number | undefined): boolean {
  return isolated === undefined || (groupOf(item) ?? isolated) === isolated;
}

/** The land and, when `faded`, the first grouped layer in pale grey, as a group's surroundings. */
export function* drawBackground(
  ctx: Context,
  scene: Scene,
  camera: Camera,
  faded: boolean,
): DrawSteps {
  if (scene.land && showsLand(scene, camera)) {
    for (const item of visibleItems(scene.land, scene, camera))
      yield drawItem(ctx, item, LAND, camera);
  }
  const layer = scene.layers.find(({ groups, hidden }) => groups && !hidden);
  if (!faded || !layer) return;
  const { size } = styleOf(layer, layer.shapes.items.length - 1);
  const style = { color: FADED, opacity: 0.5, size };
  for (const item of visibleItems(layer, scene, camera)) yield drawItem(ctx, item, style, camera);
}

/** The layers that are switched on, or only the `isolated` group of those that have groups. */
export function* drawLayers(
  ctx: Context,
  scene: Scene,
  camera: Camera,
  isolated?: number,
): DrawSteps {
  const labelled: Item[] = [];
  for (const layer of scene.layers) {
    if (layer.hidden) continue;
    const members =
      isolated === undefined ? undefined : layer.groups?.filter((group) => group === isolated);
    const count = layer.shapes.items.length - 1;
    // A point keeps its size when its group is isolated; a line gets more opaque.
    const style = styleOf(layer, layer.type === "lines" ? (members?.length ?? count) : count);
    const plain = layerColor(layer, scene);
    for (const item of visibleItems(layer, scene, camera)) {
      if (!isShown(item, isolated)) continue;
      const group = groupOf(item);
      const color = group === undefined || layer.color ? plain : groupColor(group);
      const size = layer.sizes?.[item.index] ?? style.size;
      yield drawItem(ctx, item, { ...style, color, size }, camera);
      if (layer.labelled || (layer.numbered && !scene.panels)) labelled.push(item);
    }
  }
  drawLabels(ctx, labelled, camera);
}

/** Labels and numbers. Where they would cover one another, the first wins until the map is zoomed in. */
function drawLabels(ctx: Context, items: readonly Item[], camera: Camera): void {
  const taken: number[][] = [];
  for (const item of items) {
    const [x, y] = pixelsOf(item, camera)[0].slice(-2);
    if (taken.some(([atX, atY]) => Math.hypot(x - atX, y - atY) < LABEL_SPACING)) continue;
    taken.push([x, y]);
    const group = groupOf(item) ?? NOISE;
    if (item.layer.labelled) {
      ctx.font = `600 ${FONT}`;
      ctx.textAlign = "left";
      drawText(ctx, item.layer.labels?.[item.index] ?? "", x + 9, y + 4, TEXT_COLOR);
    } else if (group !== NOISE) drawBadge(ctx, String(group), x, y, groupColor(group));
  }
}

/** Marks the item under the pointer, or the one chosen in a table. */
export function highlight(ctx: Context, item: Item, camera: Camera): void {
  const { type } = item.layer;
  const size = { lines: 2.5, points: 5, polygons: 2 }[type];
  const opacity = type === "polygons" ? 0.08 : 1;
  drawItem(ctx, item, { color: TEXT_COLOR, opacity, size, casing: true, arrows: true }, camera);
}
