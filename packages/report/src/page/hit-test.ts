// Finds the item under the pointer.
import type { Box } from "@trajkit/geometry/internal";
import { isShown } from "./draw-scene.js";
import type { Pair } from "./projection.js";
import { type Camera, type Item, itemsIn, planeAt, runsOf, type Scene } from "./scene.js";

/** Pixels from the pointer within which a line or a point counts. */
const TOLERANCE = 6;

function squaredDistance(run: Float64Array, x: number, y: number): number {
  let min = (run[0] - x) ** 2 + (run[1] - y) ** 2;
  for (let at = 2; at < run.length; at += 2) {
    const dx = run[at] - run[at - 2];
    const dy = run[at + 1] - run[at - 1];
    const px = x - run[at - 2];
    const py = y - run[at - 1];
    const along = Math.max(0, Math.min((px * dx + py * dy) / (dx * dx + dy * dy) || 0, 1));
    min = Math.min(min, (px - along * dx) ** 2 + (py - along * dy) ** 2);
  }
  return min;
}

function encloses(rings: Float64Array[], x: number, y: number): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let at = 0, last = ring.length - 2; at < ring.length; last = at, at += 2) {
      if (ring[at + 1] > y === ring[last + 1] > y) continue;
      const share = (y - ring[at + 1]) / (ring[last + 1] - ring[at + 1]);
      if (x < ring[at] + share * (ring[last] - ring[at])) inside = !inside;
    }
  }
  return inside;
}

/** The nearest line or point of the top layer that has one near, or else the top polygon. */
export function itemAt(
  scene: Scene,
  camera: Camera,
  pixel: Pair,
  isolated?: number,
): Item | undefined {
  const [x, y] = planeAt(camera, ...pixel);
  const radius = TOLERANCE / camera.scale;
  const box: Box = [x - radius, y - radius, x + radius, y + radius];
  let area: Item | undefined;
  for (const layer of scene.layers.toReversed()) {
    if (layer.hidden) continue;
    let nearest: Item | undefined;
    let min = radius ** 2;
    for (const item of itemsIn(layer, box, scene.projection.period)) {
      if (!isShown(item, isolated)) continue;
      if (layer.type === "polygons") {
        if (!area && encloses(runsOf(item), x - item.shift, y)) area = item;
        continue;
      }
      const distance = squaredDistance(runsOf(item)[0], x - item.shift, y);
      if (distance <= min) [nearest, min] = [item, distance];
    }
    if (nearest) return nearest;
  }
  return area;
}
