// The Voronoi planner: one roadmap along the middle of the water serves every clearance.
import type { Point, Space } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { type End, type Role, refusal, settleEnds } from "./ends.js";
import { type Scene, surroundingsOf } from "./map/bounds.js";
import { Land } from "./map/land.js";
import { lengthOf, type Position } from "./map/surface.js";
import { withoutRepeats, withRoundedTurns } from "./map/turns.js";
import { drawnBetween, routeOf } from "./result.js";
import { checkClearance, type MapParts, mapParts, routeOn } from "./route-map.js";
import { Prepared, readScene } from "./scene.js";
import type {
  BoundsOptions,
  Line,
  NoRoute,
  Shapes,
  VoronoiOptions,
  VoronoiRoute,
} from "./types.js";
import { type LegTest, straightened, withCornersCut } from "./voronoi/corner-cutting.js";
import { Diagram } from "./voronoi/diagram.js";
import { waysAlong } from "./voronoi/ways.js";

const DEFAULT_EFFORT = 5;
const MOST_EFFORT = 10;
/** Ways are compared when cut roughly, and only the best is finished. */
const ROUGH_TOLERANCE = 5e-4;

/** A Voronoi roadmap that is ready for queries. */
export interface Roadmap {
  readonly space: Space;
  /** West, south, east and north. East is above 180 when the map crosses the antimeridian. */
  readonly bounds: readonly number[];
}

class RoadmapParts {
  readonly land: Land;
  readonly diagram: Diagram;
  private exact?: MapParts;

  constructor(private readonly scene: Scene) {
    this.land = new Land(scene, surroundingsOf(scene));
    this.diagram = new Diagram(this.land);
  }

  /** The exact planner's map, for the few queries that the roadmap cannot settle. */
  exactAt(clearance: number): MapParts {
    const { scene, land } = this;
    const bounds = clearance > land.greatestClearance ? scene.bounds : land.bounds;
    if (this.exact?.clearance !== clearance) this.exact = mapParts({ ...scene, bounds }, clearance);
    return this.exact;
  }
}

class PreparedRoadmap extends Prepared<RoadmapParts> implements Roadmap {
  readonly space = this.parts.land.space;
  readonly bounds = this.parts.land.bounds;
}

/** Builds the Voronoi roadmap of some obstacles, for many calls of {@link findVoronoiRoute}. */
export function prepareRoadmap(obstacles: Shapes, options: BoundsOptions = {}): Roadmap {
  const { space, bounds, places } = options;
  const scene = readScene(obstacles, { space, bounds, places });
  return new PreparedRoadmap(scene, (read) => new RoadmapParts(read));
}

/**
 * A short route by way of the roadmap, with its stages. It keeps the clearance, but may be longer
 * than the one from {@link findRoute}.
 */
export function findVoronoiRoute(
  roadmap: Roadmap,
  start: Point,
  goal: Point,
  options: VoronoiOptions = {},
): VoronoiRoute | NoRoute {
  const clearance = checkClearance(options.clearance);
  const effort = checkInteger("effort", options.effort ?? DEFAULT_EFFORT, 0, MOST_EFFORT);
  const snap = options.snap ?? false;
  const parts = prepared(roadmap).partsFor(start, goal);
  const { land } = parts;
  const exactly = (): VoronoiRoute | NoRoute =>
    routeOn(parts.exactAt(clearance), start, goal, snap);
  if (clearance > land.greatestClearance) return exactly();

  const points = { start, goal };
  let ends: Record<Role, Pick<End, "point" | "moved">> = {
    start: { point: start, moved: 0 },
    goal: { point: goal, moved: 0 },
  };
  for (const role of ["start", "goal"] as const) {
    const fault = land.faultAt(points[role], clearance);
    if (!fault) continue;
    if (!snap) return refusal(land, role, points[role], fault, clearance);
    // A little more than the clearance leaves room for the first leg.
    const settled = settleEnds(parts.exactAt(clearance + 2 * land.margin), points, snap);
    if ("found" in settled) return exactly();
    ends = settled;
    break;
  }

  const stages = planStages(parts.diagram, ends.start.point, ends.goal.point, clearance, effort);
  // The diagram is only near the true middle of a strait, so it may miss one that is just wide enough.
  if (!stages) return exactly();
  const draw = (line: Position[]): Line =>
    drawnBetween(land, line, ends.start.point, ends.goal.point);
  return {
    ...routeOf(land, stages.cut, ends),
    stages: { roadmap: draw(stages.way), straightened: draw(stages.straight) },
  };
}

/** The roads that keep a clearance, each as a line of two points, for drawing. */
export function roadmapLines(
  roadmap: Roadmap,
  options: Pick<VoronoiOptions, "clearance"> = {},
): Line[] {
  const { diagram, land } = prepared(roadmap).parts;
  return diagram
    .roads(checkClearance(options.clearance))
    .map((road) => road.map(([x, y]) => land.surface.unproject(x, y)));
}

function prepared(roadmap: Roadmap): PreparedRoadmap {
  if (roadmap instanceof PreparedRoadmap) return roadmap;
  throw new TypeError("The Voronoi planner needs a roadmap from prepareRoadmap.");
}

interface Stages {
  readonly way: Position[];
  readonly straight: Position[];
  readonly cut: Position[];
}

function planStages(
  diagram: Diagram,
  start: Point,
  goal: Point,
  clearance: number,
  effort: number,
): Stages | undefined {
  const { land } = diagram;
  const { surface } = land;
  const [from, to] = [surface.project(start), surface.project(goal)];
  const allows: LegTest = (a, b) => land.allows(a, b, clearance);

  // The shortest way along the roadmap is not always the shortest once it is pulled taut.
  let best: Stages | undefined;
  let tried = 0;
  for (const roads of waysAlong(diagram, from, to, clearance)) {
    const way = withoutRepeats([from, ...roads, to], 0);
    const straight = allows(from, to) ? [from, to] : straightened(surface, way, allows);
    if (effort === 0 || straight.length === 2) return { way, straight, cut: straight };
    const cut = straightened(
      surface,
      withCornersCut(surface, straight, allows, ROUGH_TOLERANCE),
      allows,
    );
    if (!best || lengthOf(surface, cut) < lengthOf(surface, best.cut))
      best = { way, straight, cut };
    if (++tried === effort) break;
  }
  if (!best) return undefined;
  const cut = withCornersCut(surface, best.cut, allows, ROUGH_TOLERANCE / effort ** 2);
  const isAllowed = (curve: readonly Position[]): boolean => land.allowsLine(curve, clearance);
  return {
    ...best,
    cut: clearance > 0 ? withRoundedTurns(surface, cut, clearance, isAllowed) : cut,
  };
}
