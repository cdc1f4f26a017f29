// Draws a whole scene. Each step yields the work that it did, so a caller can pause between steps.
import { NOISE } from "@trajkit/geometry";
import { groupColor } from "../colors.js";
import type { Box } from "../wire.js";
import {
  drawBadge,
  drawItem,
  drawText,
  FONT,
  INK,
  type Look,
  type Pen,
  pixelsOf,
} from "./marks.js";
import {
  type Camera,
  groupOf,
  type Item,
  itemsIn,
  pixelLength,
  type Scene,
  type SceneLayer,
  sheetAt,
} from "./scene.js";

export type Painting = Generator<number, void>;

const LAND: Look = { color: "#faf8f1", outline: "#aab4bd", opacity: 1, size: 0.7 };
const FADED = "#dadee3";
/** Metres a pixel. Any nearer, the coarse coastline would put ships on land. */
const NEAREST_COAST = 60;
/** Pixels by which a mark may stick out of its item's box. */
const OVERHANG = 12;
/** Pixels between two labels. */
const TAG_ROOM = 16;
/** Above this many lines, each is one device pixel wide, which is many times quicker to draw. */
const CROWD = 5000;

export function showsLand({ land, projection }: Scene, camera: Camera): boolean {
  return land !== undefined && pixelLength(camera, projection) > NEAREST_COAST;
}

/** The colour of a layer's items that have no group. */
export function layerColor(layer: SceneLayer, scene: Scene): string {
  return layer.color ?? (layer.groups ? "#5b6675" : groupColor(scene.layers.indexOf(layer)));
}

function lookOf(layer: SceneLayer, count: number): Omit<Look, "color"> {
  const between = (low: number, value: number, high: number): number =>
    Math.max(low, Math.min(value, high));
  if (layer.type === "polygons") return { opacity: layer.opacity ?? 0.25, size: layer.width ?? 1 };
  if (layer.type === "points") {
    const size = layer.radius ?? between(1, 14 / count ** 0.22, 5);
    return { opacity: layer.opacity ?? (size < 4 ? 0.75 : 1), size, casing: size >= 4 };
  }
  const size = layer.width ?? (count > CROWD ? 1 / devicePixelRatio : 1);
  const opacity = layer.opacity ?? (size > 1 ? 1 : between(0.14, 14 / Math.sqrt(count), 0.8));
  return { opacity, size, casing: size >= 2.5, dashed: layer.dashed, arrows: layer.arrows };
}

function visibleItems(layer: SceneLayer, scene: Scene, camera: Camera): Generator<Item> {
  const box: Box = [
    ...sheetAt(camera, -OVERHANG, -OVERHANG),
    ...sheetAt(camera, camera.width + OVERHANG, camera.height + OVERHANG),
  ];
  return itemsIn(layer, box, scene.projection.period);
}

/** Whether an item stays in sight while `isolated` is the only group shown. */
export function isShown(item: Item, isolated: number | undefined): boolean {
  return isolated === undefined || (groupOf(item) ?? isolated) === isolated;
}

/** The land and, when `faded`, the first grouped layer in pale grey, as a group's surroundings. */
export function* paintGround(pen: Pen, scene: Scene, camera: Camera, faded: boolean): Painting {
  if (scene.land && showsLand(scene, camera)) {
    for (const item of visibleItems(scene.land, scene, camera))
      yield drawItem(pen, item, LAND, camera);
  }
  const layer = scene.layers.find(({ groups, hidden }) => groups && !hidden);
  if (!faded || !layer) return;
  const { size } = lookOf(layer, layer.shapes.items.length - 1);
  const look = { color: FADED, opacity: 0.5, size };
  for (const item of visibleItems(layer, scene, camera)) yield drawItem(pen, item, look, camera);
}

/** The layers that are switched on, or only the `isolated` group of those that have groups. */
export function* paintLayers(pen: Pen, scene: Scene, camera: Camera, isolated?: number): Painting {
  const tagged: Item[] = [];
  for (const layer of scene.layers) {
    if (layer.hidden) continue;
    const members =
      isolated === undefined ? undefined : layer.groups?.filter((group) => group === isolated);
    const count = layer.shapes.items.length - 1;
    // A point keeps its size when its group is isolated; a line gains strength.
    const look = lookOf(layer, layer.type === "lines" ? (members?.length ?? count) : count);
    const plain = layerColor(layer, scene);
    for (const item of visibleItems(layer, scene, camera)) {
      if (!isShown(item, isolated)) continue;
      const group = groupOf(item);
      const color = group === undefined || layer.color ? plain : groupColor(group);
      yield drawItem(pen, item, { ...look, color }, camera);
      if (layer.labelled || (layer.numbered && !scene.panels)) tagged.push(item);
    }
  }
  drawTags(pen, tagged, camera);
}

/** Labels and numbers. Where they would cover one another, the first wins until the map is nearer. */
function drawTags(pen: Pen, items: readonly Item[], camera: Camera): void {
  const taken: number[][] = [];
  for (const item of items) {
    const [x, y] = pixelsOf(item, camera)[0].slice(-2);
    if (taken.some(([atX, atY]) => Math.hypot(x - atX, y - atY) < TAG_ROOM)) continue;
    taken.push([x, y]);
    const group = groupOf(item) ?? NOISE;
    if (item.layer.labelled) {
      pen.font = `600 ${FONT}`;
      pen.textAlign = "left";
      drawText(pen, item.layer.labels?.[item.index] ?? "", x + 9, y + 4, INK);
    } else if (group !== NOISE) drawBadge(pen, String(group), x, y, groupColor(group));
  }
}

/** Marks the item under the pointer, or the one chosen in a table. */
export function highlight(pen: Pen, item: Item, camera: Camera): void {
  const { type } = item.layer;
  const size = { lines: 2.5, points: 5, polygons: 2 }[type];
  const opacity = type === "polygons" ? 0.08 : 1;
  drawItem(pen, item, { color: INK, opacity, size, casing: true, arrows: true }, camera);
}
