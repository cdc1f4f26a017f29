// The default planner: exact among obstacles, and near the optimum among weighted regions.
import type { Point, Space } from "@trajkit/geometry";
import { checkNotNegative } from "@trajkit/geometry/internal";
import { type Setting, settleEnds } from "./ends.js";
import type { Scene } from "./map/bounds.js";
import { CostField } from "./map/cost-field.js";
import { Land } from "./map/land.js";
import { type Position, positionsOf } from "./map/surface.js";
import { type Judge, withoutRepeats, withRoundedTurns } from "./map/turns.js";
import { routeOf } from "./result.js";
import { Prepared, readScene } from "./scene.js";
import { DEFAULT_ACCURACY, Planner, positionsAt } from "./search/planner.js";
import { polished } from "./search/polish.js";
import { Terrain } from "./search/terrain.js";
import type { Line, MapOptions, NoRoute, Route, RouteOptions, Shapes } from "./types.js";

/** A map that is ready for queries. */
export interface RouteMap {
  readonly space: Space;
  /** West, south, east and north. East is above 180 when the map crosses the antimeridian. */
  readonly bounds: readonly number[];
  readonly clearance: number;
}

export interface MapParts extends Setting {
  readonly planner: Planner;
  readonly field?: CostField;
  readonly accuracy: number;
}

class PreparedMap extends Prepared<MapParts> implements RouteMap {
  readonly space = this.parts.land.space;
  readonly bounds = this.parts.land.bounds;
  readonly clearance = this.parts.clearance;
}

/**
 * Prepares obstacles, and any weighted regions, for many calls of {@link findRoute}. Polygons may
 * be concave, holed, overlapping or self-crossing, and may cross the antimeridian.
 */
export function prepareMap(obstacles: Shapes, options: MapOptions = {}): RouteMap {
  const clearance = checkClearance(options.clearance);
  const { accuracy = DEFAULT_ACCURACY } = options;
  if (!(typeof accuracy === "number" && accuracy >= 1e-6 && accuracy <= 0.1)) {
    throw new RangeError(`accuracy must be from 0.000001 to 0.1, but is ${accuracy}.`);
  }
  return new PreparedMap(readScene(obstacles, options), (scene) =>
    mapParts(scene, clearance, accuracy),
  );
}

/**
 * The shortest route between two points, or the cheapest if the map has regions. When there is
 * none, the result says why.
 */
export function findRoute(
  map: RouteMap,
  start: Point,
  goal: Point,
  options: RouteOptions = {},
): Route | NoRoute {
  return routeOn(prepared(map).partsFor(start, goal), start, goal, options.snap ?? false);
}

/** A map's obstacles, merged and cut to its surroundings, for drawing. Holes run clockwise. */
export function obstacleRings(map: RouteMap): Line[] {
  return prepared(map).parts.land.rings().map(positionsOf);
}

function prepared(map: RouteMap): PreparedMap {
  if (map instanceof PreparedMap) return map;
  throw new TypeError("The map must come from prepareMap.");
}

export function checkClearance(clearance = 0): number {
  if (checkNotNegative("clearance", clearance) <= 1e60) return clearance;
  throw new RangeError(`clearance must be finite, but is ${clearance}.`);
}

export function mapParts(scene: Scene, clearance: number, accuracy = DEFAULT_ACCURACY): MapParts {
  const land = new Land(scene, clearance);
  const free = land.freeSpace(clearance);
  const hasRegions = scene.regions.areas.length + scene.regions.lanes.length > 0;
  const regions = hasRegions ? new CostField(scene.regions, land) : undefined;
  const field = regions?.isWeighted ? regions : undefined;
  const terrain = new Terrain(field?.weigh(free) ?? free, land.surface);
  return { land, terrain, clearance, field, accuracy, planner: new Planner(terrain, accuracy) };
}

export function routeOn(
  parts: MapParts,
  start: Point,
  goal: Point,
  snap: boolean,
): Route | NoRoute {
  const { land, terrain, planner, field, clearance } = parts;
  const ends = settleEnds(parts, { start, goal }, snap);
  if ("found" in ends) return ends;
  const path = planner.plan(ends.start.place, ends.goal.place);
  const bends = positionsAt(path.bends);
  const searched = field ? polished(bends, path.cost, { ...parts, field }) : bends;
  let line: Position[] = withoutRepeats(
    [ends.start.position, ...searched, ends.goal.position],
    terrain.mesh.resolution,
  );
  const hops = [ends.start, ends.goal].some((end) => end.position !== end.place.position);
  if (hops && clearance > 0) {
    // A hop through the margin leaves at a right angle. It is already inside that margin.
    const keepsClear: Judge = (curve) => land.allowsLine(curve, clearance - land.margin / 2);
    line = withRoundedTurns(land.surface, line, land.margin + clearance / 1000, keepsClear);
  }
  return routeOf(land, line, ends, field?.costOf(line));
}
