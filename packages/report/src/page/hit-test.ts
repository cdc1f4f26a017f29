// Finds the item under the pointer.
import type { Box } from "@trajkit/geometry/internal";
import { geometryOf } from "./geometries.js";
import { type Item, type Scene, shownItems } from "./scene.js";

/** Pixels from the pointer within which a line or a point counts. */
const TOLERANCE = 6;

/** The nearest line or point of the top layer that has one near, or else the top polygon. */
export function itemAt(
  scene: Scene,
  [x, y]: number[],
  resolution: number,
  isolated?: number,
): Item | undefined {
  const radius = TOLERANCE * resolution;
  const box: Box = [x - radius, y - radius, x + radius, y + radius];
  let area: Item | undefined;
  for (const layer of scene.layers.toReversed()) {
    let nearest: Item | undefined;
    let min = radius ** 2;
    for (const item of shownItems(scene, layer, box, isolated)) {
      if (layer.type === "polygons") {
        if (!area && geometryOf(item).intersectsCoordinate([x, y])) area = item;
        continue;
      }
      const squared = geometryOf(item).closestPointXY(x, y, [], min);
      if (squared < min) [nearest, min] = [item, squared];
    }
    if (nearest) return nearest;
  }
  return area;
}
