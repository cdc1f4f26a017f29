import type { Point, SpaceOptions } from "@trajkit/geometry";
import { boxOf, checkOptions } from "@trajkit/geometry/internal";
import { readPolygons, readShapes, spaceOfShapes } from "./input/shapes.js";
import { CostField } from "./map/cost-field.js";
import { paddedByMetres } from "./map/extent.js";
import { chartOf } from "./map/land.js";
import { PLANE, positionsOf } from "./map/surface.js";
import { boxSize, paddedBox } from "./mesh/plane.js";
import type { Shapes } from "./types.js";

/** The areas are given this cost, which tells them from open water. */
const INSIDE = 2;
const PADDING_METRES = 1000;

/**
 * The length of a line that lies inside some polygons, such as areas of risk. Overlaps count
 * once, and running along an edge does not count.
 */
export function exposure(
  line: readonly Point[],
  areas: Shapes,
  options: SpaceOptions = {},
): number {
  checkOptions(options, ["space"]);
  const space = spaceOfShapes([areas], options.space);
  const polygons = readPolygons(areas, space, "area");
  const [chain] = readShapes({ type: "LineString", coordinates: line }, space, "line")[0].lines;
  if (!chain) return 0;
  const box = boxOf([chain]);
  const window =
    space === "sphere" ? paddedByMetres(box, PADDING_METRES) : paddedBox(box, boxSize(box));
  const surface = space === "sphere" ? chartOf(window, window) : PLANE;
  const regions = { areas: polygons.map((polygon) => ({ polygon, cost: INSIDE })), lanes: [] };
  const field = new CostField(regions, { space, window, surface, isWater: () => true });

  const points = positionsOf(surface.projectChain(chain));
  let inside = 0;
  for (let k = 1; k < points.length; k++) {
    field.eachPart(points[k - 1], points[k], (length, left, right) => {
      if (left === INSIDE && right === INSIDE) inside += length;
    });
  }
  return inside;
}
