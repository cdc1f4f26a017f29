// Turns a path among weighted regions into a line that has the same cost when it is measured.
import type { CostField } from "../map/cost-field.js";
import type { Land } from "../map/land.js";
import { between, leftNormal, lengthOf, PLANE, type Position } from "../map/surface.js";
import {
  type LineTest,
  MAX_TURN,
  sharpestTurn,
  withoutRedundantTurns,
  withRoundedTurns,
} from "../map/turns.js";

/** In offsets. A taper turns by less than `MAX_TURN`. */
const TAPER_LENGTH = 6;

interface Smoothing {
  readonly land: Land;
  readonly field: CostField;
  readonly clearance: number;
  readonly accuracy: number;
}

export function smoothed(
  path: readonly Position[],
  cost: number,
  smoothing: Smoothing,
): Position[] {
  const { land, field, clearance, accuracy } = smoothing;
  const costingAtMost =
    (more: number): LineTest =>
    (line, old) =>
      land.allowsLine(line, clearance) && field.costOf(line) <= field.costOf(old) + more;

  const costPerBend = (accuracy * cost) / path.length;
  const maxDetour = accuracy * lengthOf(land.surface, path);
  // Slight turns stay, to follow a border that curves on the chart. So do real detours.
  const isRedundant: LineTest = (direct, bent) =>
    sharpestTurn(land.surface, bent) > MAX_TURN &&
    lengthOf(land.surface, bent) - lengthOf(land.surface, direct) < maxDetour &&
    costingAtMost(costPerBend / 1000)(direct, bent);
  const line = offBorders(withoutRedundantTurns(path, isRedundant), smoothing);
  return clearance > 0
    ? withRoundedTurns(land.surface, line, clearance, costingAtMost(costPerBend / 4))
    : line;
}

/** A step out of the margin leaves at a right angle, and its curve may stay in that margin. */
export function withRoundedSteps(land: Land, line: Position[], clearance: number): Position[] {
  if (clearance === 0) return line;
  const keepsClear: LineTest = (curve) => land.allowsLine(curve, clearance - land.margin / 2);
  return withRoundedTurns(land.surface, line, land.margin + clearance / 1000, keepsClear);
}

/**
 * A leg along a border has the cheaper side's cost, so it is moved just onto that side, where
 * neither rounding nor drawing can put it across. The side is measured for each leg: the border
 * that a leg follows need not be one that it starts or ends on.
 */
function offBorders(path: readonly Position[], { land, field, clearance }: Smoothing): Position[] {
  const offsetAt = ([x, y]: Position): number => land.surface.reach(x, y, land.margin);
  const cheaperSides = path.slice(1).map((to, k) => {
    let cheaperOnLeft = 0;
    const add = (length: number, left: number, right: number): void => {
      cheaperOnLeft += length * Math.sign(right - left);
    };
    field.eachPart(path[k], to, add, offsetAt(to));
    // The two sides also differ, briefly, where a leg only crosses a border.
    const followsBorder = Math.abs(cheaperOnLeft) > 2 * TAPER_LENGTH * land.margin;
    return followsBorder ? leftNormal(path[k], to, Math.sign(cheaperOnLeft)) : undefined;
  });

  const line: Position[] = [];
  path.forEach((bend, k) => {
    const [before, after] = [line[line.length - 1], path[k + 1]];
    const [inSide, outSide] = [cheaperSides[k - 1], cheaperSides[k]];
    const offset = offsetAt(bend);
    const moved = ([x, y]: Position, [dx, dy]: Position): Position => [
      x + offset * dx,
      y + offset * dy,
    ];
    const ifClear = (from: Position, via: Position, to: Position): Position | undefined =>
      [from, to].every((end) => keepsOffShore(land, via, end, clearance)) ? via : undefined;
    const taper = (end: Position, side: Position): Position | undefined => {
      const share = Math.min(1 / 3, (TAPER_LENGTH * offset) / PLANE.distance(...bend, ...end));
      return ifClear(bend, moved(between(bend, end, share), side), end);
    };
    // At an end, between opposite sides, or beside a shore, the bend stays and the legs taper to it.
    const join = before && after && (inSide || outSide) && mitreJoin(inSide, outSide);
    const joined = join && ifClear(before, moved(bend, join), after);
    const points = joined
      ? [joined]
      : [inSide && taper(before, inSide), bend, outSide && taper(after, outSide)];
    line.push(...points.filter((point) => point !== undefined));
  });
  return line;
}

/** The move of a bend that shifts two legs by their unit normals, unless it is longer than a taper. */
function mitreJoin([ax, ay]: Position = [0, 0], [bx, by]: Position = [0, 0]): Position | undefined {
  const divisor = 1 + ax * bx + ay * by;
  return divisor > 2 / TAPER_LENGTH ** 2 ? [(ax + bx) / divisor, (ay + by) / divisor] : undefined;
}

/** With no clearance on the plane, the other end may touch the shore, so only a crossing counts. */
function keepsOffShore(land: Land, from: Position, to: Position, clearance: number): boolean {
  const keepsMargin = clearance > 0 || land.space === "sphere";
  return keepsMargin ? land.allows(from, to, clearance) : !land.coast.index.crosses(from, to);
}
