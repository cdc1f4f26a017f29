// A map's layers on their map plane, and the camera that looks at them.
import type { Point } from "@trajkit/geometry";
import type { Box } from "@trajkit/geometry/internal";
import { polygonShapes } from "../layer-shapes.js";
import { decodeShapes, type EncodedShapes, type WireLayer, type WireMap } from "../wire.js";
import { type Framing, framingOf } from "./framing.js";
import { type ProjectedShapes, project } from "./projected-shapes.js";
import { type Pair, type Projection, projectionFor } from "./projection.js";

export interface SceneLayer extends Omit<WireLayer, "shapes" | "hidden"> {
  readonly shapes: ProjectedShapes;
  hidden?: boolean;
}

export interface Scene extends Omit<WireMap, "layers"> {
  readonly projection: Projection;
  readonly layers: readonly SceneLayer[];
  readonly land?: SceneLayer;
  readonly framing: Framing;
}

/** One item of a layer. `shift` picks its copy on a map plane that repeats. */
export interface Item {
  readonly layer: SceneLayer;
  readonly index: number;
  readonly shift: number;
}

/** A point of the map plane appears at `scale * point + (x, y)` pixels. */
export interface Camera {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function sceneOf(map: WireMap, stored: readonly EncodedShapes[]): Scene {
  const shapes = map.layers.map((layer) => decodeShapes(stored[layer.shapes]));
  const wanted = map.layers.map(
    ({ fit }, at) => fit !== false && shapes[at].coordinates.length > 0,
  );
  const fits = (_: unknown, index: number): boolean => wanted[index] || !wanted.includes(true);
  const framed = shapes.filter(fits).map(({ coordinates }) => coordinates);
  const projection = projectionFor(map.space, framed, map.basemap !== undefined);
  const layers = map.layers.map((layer, index) => ({
    ...layer,
    shapes: project(shapes[index], layer.type, projection),
  }));
  const framing = framingOf(layers.filter(fits));
  const basemap = projection.name === "mercator" ? map.basemap : undefined;
  const land = map.coastlines && !basemap ? landLayer(projection) : undefined;
  return { ...map, basemap, projection, layers, land, framing };
}

function landLayer(projection: Projection): SceneLayer {
  const { trajkitLand } = window as unknown as { trajkitLand: Point[][][] };
  const shown = trajkitLand.filter(([outer]) => outer.some(([, lat]) => projection.shows(lat)));
  return {
    type: "polygons",
    name: "Land",
    shapes: project(polygonShapes(shown), "polygons", projection),
  };
}

/** The camera that shows all of `box`, with a margin. */
export function cameraOn(box: Box, { projection }: Scene, width: number, height: number): Camera {
  const [left, top, right, bottom] = box;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const margin = Math.min(width, height) / 16;
  const fitting = Math.min(
    (width - 2 * margin) / (right - left),
    (height - 2 * margin) / (bottom - top),
  );
  // A single point has no size to fit: show a metre a pixel.
  const scale = Number.isFinite(fitting) ? fitting : projection.unitLength(x, y);
  return { scale, x: width / 2 - scale * x, y: height / 2 - scale * y, width, height };
}

/** The place on the map plane under a pixel. */
export function planeAt({ scale, x, y }: Camera, pixelX: number, pixelY: number): Pair {
  return [(pixelX - x) / scale, (pixelY - y) / scale];
}

/** The true length of a pixel in the middle of the view. */
export function pixelLength(camera: Camera, projection: Projection): number {
  return (
    projection.unitLength(...planeAt(camera, camera.width / 2, camera.height / 2)) / camera.scale
  );
}

/** The items of a layer whose bounding boxes meet `box`. */
export function* itemsIn(
  layer: SceneLayer,
  [left, top, right, bottom]: Box,
  period: number,
): Generator<Item> {
  const { boxes, box } = layer.shapes;
  const firstTurn = period && Math.ceil((left - box[2]) / period);
  const lastTurn = period && Math.floor((right - box[0]) / period);
  for (let turn = firstTurn; turn <= lastTurn; turn++) {
    const shift = turn * period;
    for (let at = 0; at < boxes.length; at += 4) {
      const across = boxes[at] + shift <= right && boxes[at + 2] + shift >= left;
      if (across && boxes[at + 1] <= bottom && boxes[at + 3] >= top)
        yield { layer, index: at / 4, shift };
    }
  }
}

/** An item's lines or rings, as x, y, x, y, … on the map plane. */
export function runsOf({ layer, index }: Item): Float64Array[] {
  const { coordinates, runs, items } = layer.shapes;
  const found: Float64Array[] = [];
  for (let run = items[index]; run < items[index + 1]; run++) {
    found.push(coordinates.subarray(2 * runs[run], 2 * runs[run + 1]));
  }
  return found;
}

export function groupOf({ layer, index }: Item): number | undefined {
  return layer.groups?.[index];
}
