// The two ends of a query: whether they are allowed, and where a search starts from.

import type { Point } from "@trajkit/geometry";
import { boxText, type Land, type Violation } from "./map/land.js";
import { ARC_STEP } from "./map/offset.js";
import { between, type Position } from "./map/surface.js";
import { boxHolds, boxSize, paddedBox } from "./mesh/plane.js";
import type { Place } from "./search/links.js";
import type { NavMesh } from "./search/nav-mesh.js";
import type { NoRoute } from "./types.js";

/** The longest step out of the margin that is not checked, in thicknesses of the margin. */
const MAX_STEP_MARGINS = 2;
const CHECKS_PER_STEP = 16;

export type Role = "start" | "goal";

export interface End<At = Position> {
  /** The user's point, unless it was moved. */
  readonly point: Point;
  /** The same on the chart or the globe. */
  readonly position: At;
  /** Where the search starts: a step away if the point is allowed but within the planner's margin. */
  readonly place: Place<At>;
  readonly moved: number;
}

export interface FreeSpace {
  readonly land: Land;
  readonly navMesh: NavMesh;
  readonly clearance: number;
}

/** The start and the goal, joined by some route, or why there is none. */
export function resolveEnds(
  free: FreeSpace,
  points: Record<Role, Point>,
  snap: boolean,
): Record<Role, End> | NoRoute {
  const { land, navMesh, clearance } = free;
  const resolve = (role: Role, connectedTo?: Place): End | NoRoute => {
    const end = resolveEnd(free, points[role], snap, connectedTo);
    return typeof end === "string" ? noRouteFrom(land, role, points[role], end, clearance) : end;
  };
  const areConnected = (one: Place, other: Place): boolean =>
    navMesh.areConnected(one.triangles, other.triangles);
  return connectedEnds(resolve, areConnected) ?? noPassage(land, clearance);
}

/** Two ends that are connected, if need be by moving one further. */
export function connectedEnds<At>(
  resolve: (role: Role, connectedTo?: Place<At>) => End<At> | NoRoute,
  areConnected: (one: Place<At>, other: Place<At>) => boolean,
): Record<Role, End<At>> | NoRoute | undefined {
  const start = resolve("start");
  if ("found" in start) return start;
  const goal = resolve("goal");
  if ("found" in goal) return goal;
  if (areConnected(start.place, goal.place)) return { start, goal };

  // The nearest allowed place may be a lake, or a bay that the clearance shuts.
  const [second] = [
    { start: start.moved > 0 ? resolve("start", goal.place) : undefined, goal },
    { start, goal: goal.moved > 0 ? resolve("goal", start.place) : undefined },
  ]
    .filter((ends): ends is Record<Role, End<At>> =>
      [ends.start, ends.goal].every((end) => end && "place" in end),
    )
    .sort((a, b) => a.start.moved + a.goal.moved - b.start.moved - b.goal.moved);
  return second;
}

export function noPassage(land: Pick<Land, "space" | "bounds">, clearance: number): NoRoute {
  const kept = clearance > 0 ? ` at a clearance of ${lengthText(land, clearance)}` : "";
  const message = `No passage joins the start and the goal${kept} within the bounds (${boxText(land.bounds)}).`;
  return { found: false, reason: "no-passage", message };
}

function resolveEnd(
  free: FreeSpace,
  point: Point,
  snap: boolean,
  connectedTo?: Place,
): End | Violation {
  const { land, navMesh, clearance } = free;
  const { surface } = land;
  const position = surface.project(point);
  if (!position.every(Number.isFinite)) return "out-of-bounds";
  const here = navMesh.placeAt(position);
  if (here.triangles.length > 0) return { point, position, place: here, moved: 0 };

  const violation = land.violationAt(point, clearance);
  if (violation && !snap) return violation;
  const place = navMesh.nearestPlace(position, connectedTo);
  if (!place) return violation ?? "within-clearance";
  const distance = surface.distance(...position, ...place.position);
  const along = (share: number): Point =>
    surface.unproject(...between(position, place.position, share));
  if (!violation && mayStep(land, clearance, distance, along))
    return { point, position, place, moved: 0 };
  if (!snap) return "within-clearance";
  const snapped = place.position;
  return { point: surface.unproject(...snapped), position: snapped, place, moved: distance };
}

/** Whether a route may take a step of some length, from an allowed point out of the planner's margin. */
export function mayStep(
  land: Pick<Land, "margin" | "violationAt">,
  clearance: number,
  distance: number,
  along: (share: number) => Point,
): boolean {
  // The margin, and how far an arc's polygon stands out from the arc.
  const thickness = 2 * land.margin + clearance * (1 / Math.cos(ARC_STEP / 2) - 1);
  const isAllowedAt = (check: number): boolean =>
    !land.violationAt(along(check / CHECKS_PER_STEP), clearance);
  return (
    distance <= MAX_STEP_MARGINS * thickness ||
    [...new Array(CHECKS_PER_STEP).keys()].every(isAllowedAt)
  );
}

export function noRouteFrom(
  land: Land,
  role: Role,
  point: Point,
  violation: Violation,
  clearance: number,
  mapBounds = land.bounds,
): NoRoute {
  const { surface, bounds, coast } = land;
  // Where the bounds cut an obstacle, it has no true edge.
  const inner = paddedBox(bounds, -1e-6 * boxSize(bounds));
  const isTrueEdge = (segment: number): boolean => {
    const [ax, ay, bx, by] = coast.index.endsOf(segment);
    return boxHolds(inner, ...surface.unproject((ax + bx) / 2, (ay + by) / 2));
  };
  let where = `outside the bounds (${boxText(mapBounds)})`;
  if (violation === "on-obstacle") {
    const edge = coast.index.nearest(...surface.project(point), isTrueEdge);
    where = `on land or another obstacle${edge ? `, ${lengthText(land, edge.distance)} from its edge` : ""}`;
  } else if (violation === "within-clearance") {
    const away = lengthText(land, coast.index.nearest(...surface.project(point))?.distance ?? 0);
    where = `${away} from an obstacle, inside the clearance of ${lengthText(land, Math.max(clearance, land.margin))}`;
  }
  const message = `The ${role} (${point[0]}, ${point[1]}) is ${where}.`;
  return { found: false, reason: `${role}-${violation}`, message };
}

function lengthText({ space }: Pick<Land, "space">, length: number): string {
  return `${Number(length.toPrecision(5))}${space === "sphere" ? " m" : ""}`;
}
