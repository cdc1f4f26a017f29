import type { Point, Space, SpaceOptions } from "@trajkit/geometry";
import { boxOf, checkOptions } from "@trajkit/geometry/internal";
import { type Polygon, readPolygons, readShapes, spaceOfShapes } from "./input/shapes.js";
import { CostField } from "./map/cost-field.js";
import { fitsOneChart, paddedByMetres } from "./map/extent.js";
import { chartOf } from "./map/land.js";
import { divided, PLANE, positionsOf } from "./map/surface.js";
import { boxSize, type Chain, paddedBox } from "./mesh/plane.js";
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
  return chain ? lengthInside(chain, polygons, space) : 0;
}

function lengthInside(chain: Chain, polygons: readonly Polygon[], space: Space): number {
  const box = boxOf([chain]);
  const window =
    space === "sphere" ? paddedByMetres(box, PADDING_METRES) : paddedBox(box, boxSize(box));
  if (space === "sphere" && !fitsOneChart(window)) {
    return halves(chain).reduce((sum, half) => sum + lengthInside(half, polygons, space), 0);
  }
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

function halves(chain: Chain): Chain[] {
  const points = divided(positionsOf(chain), () => (chain.length > 4 ? 1 : 2));
  const middle = points.length >> 1;
  return [points.slice(0, middle + 1).flat(), points.slice(middle).flat()];
}
