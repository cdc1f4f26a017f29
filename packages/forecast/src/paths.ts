import { EARTH_RADIUS, type Space, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { lonLatOf, unitVector, type Vector } from "@trajkit/geometry/internal";

/** A point as a position in space, where straight lines serve on the plane and the globe alike. */
function positionOf(x: number, y: number, space: Space): Vector {
  if (space === "plane") return [x, y, 0];
  const unit = unitVector(x, y);
  return [EARTH_RADIUS * unit[0], EARTH_RADIUS * unit[1], EARTH_RADIUS * unit[2]];
}

/** The inverse of `positionOf`. */
export function pointAt(position: Vector, space: Space): [number, number] {
  return space === "plane" ? [position[0], position[1]] : lonLatOf(position);
}

export function squaredDistance(a: Vector, b: Vector): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** The unit vector from one position to another; zero when they coincide. */
export function direction(from: Vector, to: Vector): Vector {
  const length = Math.sqrt(squaredDistance(from, to)) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length, (to[2] - from[2]) / length];
}

/** Trips as paths that are parametrized by arc length. */
export class Paths {
  /** Three numbers per point. */
  private readonly positions: Float64Array;
  /** For each point, the length of its trip up to there. */
  readonly travelled: Float64Array;
  readonly offsets: Uint32Array;

  constructor(set: TrajectorySet) {
    const { coordinates, offsets, space } = set;
    this.offsets = offsets.slice();
    this.positions = new Float64Array(1.5 * coordinates.length);
    this.travelled = new Float64Array(coordinates.length / 2);
    const { positions, travelled } = this;
    for (let trip = 0; trip < trajectoryCount(set); trip++) {
      let before: Vector | undefined;
      for (let point = offsets[trip]; point < offsets[trip + 1]; point++) {
        const position = positionOf(coordinates[2 * point], coordinates[2 * point + 1], space);
        for (let axis = 0; axis < 3; axis++) positions[3 * point + axis] = position[axis];
        if (before)
          travelled[point] = travelled[point - 1] + Math.sqrt(squaredDistance(before, position));
        before = position;
      }
    }
  }

  lengthOf(trip: number): number {
    return this.travelled[this.offsets[trip + 1] - 1];
  }

  /** The last point of a trip within `length` of its start; before the start, the first. */
  pointWithin(trip: number, length: number): number {
    let low = this.offsets[trip];
    let high = this.offsets[trip + 1] - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.travelled[middle] <= length) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The length of the step that is under way after `length`; 0 at the end. */
  stepAt(trip: number, length: number): number {
    const from = this.pointWithin(trip, length);
    return from + 1 < this.offsets[trip + 1] ? this.travelled[from + 1] - this.travelled[from] : 0;
  }

  /** Where a trip is after `length`. Past either end, it is at that end. */
  positionAt(trip: number, length: number): Vector {
    const { positions, travelled } = this;
    const position: Vector = [0, 0, 0];
    const from = this.pointWithin(trip, length);
    const to = length > travelled[from] && from + 1 < this.offsets[trip + 1] ? from + 1 : from;
    const share = to === from ? 0 : (length - travelled[from]) / (travelled[to] - travelled[from]);
    for (let axis = 0; axis < 3; axis++) {
      const start = positions[3 * from + axis];
      position[axis] = start + share * (positions[3 * to + axis] - start);
    }
    return position;
  }

  /** How far a trip had come where it passed nearest to `here`. Turning from `heading` adds up to twice `turnCost` to a squared distance. */
  lengthAtPassing(trip: number, here: Vector, heading: Vector, turnCost: number): number {
    const { positions, travelled, offsets } = this;
    let minCost = Infinity;
    let passed = 0;
    for (let from = offsets[trip]; from + 1 < offsets[trip + 1]; from++) {
      const step = travelled[from + 1] - travelled[from];
      if (step === 0) continue;
      let along = 0;
      let ahead = 0;
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        const segment = positions[3 * from + 3 + axis] - positions[3 * from + axis];
        const offset = here[axis] - positions[3 * from + axis];
        along += segment * offset;
        ahead += segment * heading[axis];
        squared += offset * offset;
      }
      const foot = Math.min(Math.max(along / step, 0), step);
      const cost = squared - foot * ((2 * along) / step - foot) + turnCost * (1 - ahead / step);
      if (cost >= minCost) continue;
      minCost = cost;
      passed = travelled[from] + foot;
    }
    return passed;
  }
}
