// Which passages a leg goes through: it crosses the gate, or the land that a channel took away.
import { EARTH_RADIUS } from "@trajkit/geometry";
import { dot, type Vector } from "@trajkit/geometry/internal";
import {
  arcsCross,
  type Chain,
  metresBetween,
  mix,
  nearestOnArc,
  positionsOf,
  vectorOf,
} from "@trajkit/planning/internal";
import { CHANNEL_WIDTH } from "./channels.js";

export class Gate {
  private readonly arcs: (readonly [Vector, Vector])[];
  /** A cap that holds every arc. Its radius is in radians. */
  readonly centre: Vector;
  private readonly radius: number;

  constructor(
    readonly name: string,
    lines: readonly Chain[],
  ) {
    const points = lines.map((line) => positionsOf(line).map(vectorOf));
    this.arcs = points.flatMap((line) => line.slice(1).map((end, k) => [line[k], end] as const));
    const all = points.flat();
    this.centre = all.reduce((mean, point, count) => mix(count, mean, 1, point), [1, 0, 0]);
    this.radius = Math.max(...all.map((point) => metresBetween(point, this.centre))) / EARTH_RADIUS;
  }

  isCrossedBy(a: Vector, b: Vector): boolean {
    const [x, y, z] = this.centre;
    // Nearly every leg's great circle misses the cap.
    const aside =
      x * (a[1] * b[2] - a[2] * b[1]) +
      y * (a[2] * b[0] - a[0] * b[2]) +
      z * (a[0] * b[1] - a[1] * b[0]);
    if (aside ** 2 > this.radius ** 2 * (1 - dot(a, b) ** 2)) return false;
    return this.arcs.some((arc) => arcsCross(a, b, arc[0], arc[1]));
  }

  /** Whether a point is within a channel's width of the gate's lines. */
  isNear(point: Vector): boolean {
    return (
      metresBetween(point, this.centre) < this.radius * EARTH_RADIUS + CHANNEL_WIDTH &&
      this.arcs.some(([a, b]) => metresBetween(point, nearestOnArc(point, a, b)) < CHANNEL_WIDTH)
    );
  }
}

/** The names of the gates that a line goes through, in its order. */
export function passagesOn(line: readonly Vector[], gates: readonly Gate[]): string[] {
  const names = line.slice(1).flatMap((to, leg) =>
    gates
      .filter((gate) => gate.isCrossedBy(line[leg], to))
      .sort((one, other) => dot(other.centre, line[leg]) - dot(one.centre, line[leg]))
      .map(({ name }) => name),
  );
  // A line that stays within a channel crosses none of its edges.
  const ends = [line[0], line[line.length - 1]];
  const around = gates.filter((gate) => ends.every((end) => gate.isNear(end)));
  return [...new Set([...names, ...around.map(({ name }) => name)])];
}
