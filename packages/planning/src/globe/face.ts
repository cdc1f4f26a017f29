// No gnomonic chart holds more than a hemisphere, so the globe is cut as the six faces of a cube.
// Each is a regional map, whose chart it fills from -1 to 1 both ways.
import type { Point } from "@trajkit/geometry";
import { type Box, dot, RADIANS, type Vector } from "@trajkit/geometry/internal";
import type { Scene } from "../map/bounds.js";
import { CostField } from "../map/cost-field.js";
import { Gnomonic } from "../map/gnomonic.js";
import { Land } from "../map/land.js";
import type { Position } from "../map/surface.js";
import { linesInWindow } from "../map/window.js";
import { boxRing, type Chain, reversed } from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { cross, mix, vectorOf } from "./arcs.js";

/** No round figure, so that the edges of drawn boxes do not run along a seam. */
const FIRST_MERIDIAN = 0.3719;
/** Degrees that a face's map reaches past it. Edges are shorter, so both faces see them whole. */
export const OVERLAP = 1.5;
/** The latitude of a cube's upper corners. */
const CORNER_LATITUDE = Math.atan(Math.SQRT1_2) / RADIANS;

export const FACE_SQUARE: Box = [-1, -1, 1, 1];

export const FACE_CENTRES: readonly Point[] = [
  ...[0, 90, 180, -90].map((lon) => [FIRST_MERIDIAN + lon, 0] as const),
  [FIRST_MERIDIAN, 90],
  [FIRST_MERIDIAN, -90],
];

export class Face {
  readonly land: Land;
  readonly field?: CostField;
  readonly centre: Vector;
  /** The directions of the chart's axes. */
  readonly xAxis: Vector;
  readonly yAxis: Vector;

  constructor(centre: Point, scene: Scene, clearance: number, tolerance: number) {
    const chart = new Gnomonic(centre, tolerance);
    this.land = new Land({ ...scene, bounds: boxAround(centre) }, clearance, chart);
    this.field = CostField.ifWeighted(scene.regions, this.land);
    this.centre = vectorOf(centre);
    this.xAxis = vectorOf([centre[0] + 90, 0]);
    this.yAxis = cross(this.centre, this.xAxis);
  }

  /** The face's triangles with their costs. `edges` are those of the whole map's bounds. */
  mesh(edges: readonly Chain[], isInBounds: (point: Point) => boolean): Mesh {
    const { land, field } = this;
    const near = edges.flatMap((edge) => linesInWindow(edge, land.window, "sphere"));
    const free = land.freeSpace(land.maxClearance, {
      boundary: [
        reversed(boxRing(FACE_SQUARE)),
        ...near.map((edge) => land.surface.projectChain(edge)),
      ],
      isWater: (x, y) =>
        Math.max(Math.abs(x), Math.abs(y)) < 1 &&
        isInBounds(land.surface.unproject(x, y)) &&
        land.isWater(x, y),
    });
    return field?.weigh(free) ?? free;
  }

  vectorAt([x, y]: Position): Vector {
    return mix(1, this.centre, Math.hypot(x, y), mix(x, this.xAxis, y, this.yAxis));
  }

  positionOf(vector: Vector): Position {
    const depth = dot(vector, this.centre);
    return [dot(vector, this.xAxis) / depth, dot(vector, this.yAxis) / depth];
  }
}

function boxAround([lon, lat]: Point): Box {
  const [half, rim] = [45 + OVERLAP, CORNER_LATITUDE - OVERLAP];
  if (lat === 0) return [lon - half, -half, lon + half, half];
  return lat > 0 ? [lon - 180, rim, lon + 180, 90] : [lon - 180, -90, lon + 180, -rim];
}
