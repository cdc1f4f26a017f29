// The obstacles as one coast on a chart. They are merged in the user's own coordinates, where
// GeoJSON's edges are straight, and only then projected.
import type { Point, Space } from "@trajkit/geometry";
import { nearLongitude } from "../input/longitudes.js";
import { Locator } from "../mesh/locate.js";
import { outlines } from "../mesh/overlay.js";
import {
  type Box,
  boxHolds,
  boxRing,
  type Chain,
  grownBox,
  resolutionOf,
  reversed,
} from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { boundsOf, type Scene } from "./bounds.js";
import {
  enclosingCap,
  fencesOf,
  grownByMetres,
  MAX_RADIUS_DEGREES,
  METRES_IN_A_DEGREE,
} from "./extent.js";
import { Gnomonic } from "./gnomonic.js";
import { offsetMesh } from "./offset.js";
import { SegmentIndex } from "./segment-index.js";
import { PLANE, type Position, type Surface } from "./surface.js";
import { overlayInWindow } from "./window.js";

const [OUTSIDE, WATER, LAND] = [0, 1, 2];

/** The turn at each corner of a clearance's arcs. They are then 0.04% longer than true arcs. */
export const ARC_STEP = (4 * Math.PI) / 180;

/** A drawn line may stray by this share of the map's radius, and by a metre at most. */
const DRIFT_SHARE = 1e-6;

/** Why a point is not allowed. */
export type Fault = "on-obstacle" | "within-clearance" | "out-of-bounds";

export class Land {
  readonly space: Space;
  readonly bounds: Box;
  /** The bounds and what lies near enough to them to matter. */
  readonly window: Box;
  readonly surface: Surface;
  /** The edge of the bounds on the chart, with the outside on its left. */
  readonly fences: readonly Chain[];
  /** Added to every clearance: the coast and the route may each drift, and figures are rounded. */
  readonly margin: number;
  private readonly locator: Locator;
  private readonly fenceIndex: SegmentIndex;
  private charted?: { rings: Chain[]; index: SegmentIndex };

  /** Serves any clearance up to `greatestClearance`. */
  constructor(
    scene: Scene,
    readonly greatestClearance: number,
  ) {
    this.space = scene.space;
    this.bounds = boundsOf(scene, greatestClearance);
    if (scene.space === "plane") {
      this.surface = PLANE;
      this.window = grownBox(this.bounds, greatestClearance);
      this.margin = 256 * resolutionOf(this.window);
      this.fences = [reversed(boxRing(this.bounds))];
    } else {
      this.window = grownByMetres(this.bounds, greatestClearance + 4);
      this.surface = chartOf(this.bounds, this.window);
      this.margin = 2.1 * this.surface.drift;
      this.fences = fencesOf(this.bounds, this.margin).map((line) =>
        this.surface.projectChain(line),
      );
    }
    this.fenceIndex = SegmentIndex.ofChains(this.surface, this.fences);
    this.locator = new Locator(
      overlayInWindow(scene.obstacles, this.window, scene.space, OUTSIDE, (covering) =>
        covering.length > 0 ? LAND : WATER,
      ),
    );
  }

  /** The coast in the user's coordinates, with the land on its left. */
  rings(): Chain[] {
    return outlines(this.locator.mesh).get(LAND) ?? [];
  }

  /** The coast on the chart: rings with the land on their left, and their segments. */
  get coast(): { rings: Chain[]; index: SegmentIndex } {
    if (this.charted) return this.charted;
    const rings = this.rings().map((ring) => this.surface.projectChain(ring));
    this.charted = { rings, index: SegmentIndex.ofChains(this.surface, rings) };
    return this.charted;
  }

  /** A mesh on the chart with the value 1 where a route may go, and Infinity elsewhere. */
  freeSpace(clearance: number): Mesh {
    if (this.space === "plane" && this.greatestClearance === 0) {
      const { mesh } = this.locator;
      return { ...mesh, values: mesh.values.map((value) => (value === WATER ? 1 : Infinity)) };
    }
    return offsetMesh({
      ...this.coast,
      distance: clearance + 1.001 * this.margin,
      arcStep: clearance > 0 ? ARC_STEP : Math.PI / 2,
      fences: this.fences,
      isOpen: (x, y) => this.isWater(x, y),
    });
  }

  /** Whether a point of the chart is within bounds and on no obstacle. */
  isWater(x: number, y: number): boolean {
    const point = this.surface.unproject(x, y);
    const { bounds, locator } = this;
    return boxHolds(bounds, ...point) && locator.mesh.values[locator.triangleAt(...point)] !== LAND;
  }

  /** Whether a leg that starts on the water stays within bounds and keeps a clearance. */
  allows(a: Position, b: Position, clearance: number): boolean {
    const { fenceIndex } = this;
    const [ax, ay] = a;
    const [bx, by] = b;
    return (
      this.coast.index.isClear(ax, ay, bx, by, clearance + this.margin) &&
      !fenceIndex.someNear(
        ax,
        ay,
        bx,
        by,
        0,
        (one) => fenceIndex.crossing(one, ax, ay, bx, by) >= 0,
      )
    );
  }

  allowsLine(line: readonly Position[], clearance: number): boolean {
    return line.every((point, k) => k === 0 || this.allows(line[k - 1], point, clearance));
  }

  /** Why a route may not start at a user's point. The coast itself is allowed. */
  faultAt(point: Point, clearance: number): Fault | undefined {
    if (!this.holds(point)) return "out-of-bounds";
    const { locator } = this;
    const [x, y] = this.beside(this.bounds, point);
    const blur = locator.mesh.resolution;
    const isAfloat = [
      [blur, 0],
      [-blur, 0],
      [0, blur],
      [0, -blur],
      [0, 0],
    ].some(([dx, dy]) =>
      locator
        .trianglesAt(x + dx, y + dy)
        .some((triangle) => locator.mesh.values[triangle] === WATER),
    );
    if (!isAfloat) return "on-obstacle";
    const least = clearance - this.margin / 2;
    const isNear =
      least > 0 && this.coast.index.anyWithin(...this.surface.project(point), least) >= 0;
    return isNear ? "within-clearance" : undefined;
  }

  /** Whether a user's point is within some bounds. */
  holds(point: Point, bounds = this.bounds): boolean {
    return boxHolds(grownBox(bounds, this.locator.mesh.resolution), ...this.beside(bounds, point));
  }

  private beside([west, , east]: Box, [x, y]: Point): Position {
    return [this.space === "sphere" ? nearLongitude(x, (west + east) / 2) : x, y];
  }
}

/** The chart for some lon/lat bounds. Throws if they, or the window round them, are too large. */
export function chartOf(bounds: Box, window: Box): Surface {
  const { centre, radius } = enclosingCap(bounds);
  const surface = new Gnomonic(centre, Math.min(1, DRIFT_SHARE * radius * METRES_IN_A_DEGREE));
  if (radius > MAX_RADIUS_DEGREES) {
    throw new RangeError(
      `The map (${boxText(bounds)}) reaches ${Math.ceil(radius)}° from its centre, and the limit is ${MAX_RADIUS_DEGREES}°: give smaller bounds.`,
    );
  }
  const rim = new Gnomonic(centre, Infinity).projectChain(boxRing(window));
  if (!rim.every((coordinate) => Math.abs(coordinate) < 100)) {
    throw new RangeError("The bounds and the clearance together pass a hemisphere: reduce one.");
  }
  return surface;
}

export function boxText(box: readonly number[]): string {
  return box.map((side) => Number(side.toPrecision(8))).join(", ");
}
