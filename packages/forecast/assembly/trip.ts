// A trip as a path that is parametrized by arc length. Positions are in space, where straight lines
// serve on the plane and the globe alike. They count from the trip's start, so floats are precise enough.
import { allocate, create, elementAt } from "../../kernel/assembly/heap";
import { add, dot, scale, splat, squaredDistance, sub } from "./lanes";

/** A wild fix counts as no further off than this, so that squares stay finite. */
const MAX_OFFSET: f32 = 1e12;

/** A fix as the host gives it. The time is NaN where there is none. */
export class Fix {
  x: f64;
  y: f64;
  z: f64;
  time: f64;
}

/** Where `fix` lies as seen from `origin`. @inline */
export function offsetOf(fix: Fix, origin: Fix): v128 {
  const offset = f32x4(f32(fix.x - origin.x), f32(fix.y - origin.y), f32(fix.z - origin.z), 0);
  return f32x4.pmin(f32x4.pmax(offset, splat(-MAX_OFFSET)), splat(MAX_OFFSET));
}

class Point {
  x: f32;
  y: f32;
  z: f32;
  travelled: f32;
  /** In seconds since the start. */
  time: f32;
}

/** @inline */
function positionOf(point: Point): v128 {
  return v128.load(changetype<usize>(point));
}

export class Trip {
  start: Fix;
  points: Point;
  count: i32;
  length: f32;
  /** Its index in the history. */
  index: i32;
  /** The length between its waypoints, and its place among the results of the latest search. */
  spacing: f32;
  slot: i32;

  /** @inline */
  point(index: i32): Point {
    return elementAt(this.points, index);
  }

  /** @inline */
  end(): v128 {
    return positionOf(this.point(this.count - 1));
  }

  /** @inline */
  duration(): f32 {
    return this.point(this.count - 1).time;
  }

  /** The point that starts the step which is under way after `length`. Past either end, that of the outer step. @inline */
  stepFrom(length: f32): i32 {
    let low = 0;
    for (let size = this.count - 1; size > 1; size -= size >> 1) {
      const middle = low + (size >> 1);
      low = select(middle, low, this.point(middle).travelled <= length);
    }
    return low;
  }

  /** The length of the step from a point. @inline */
  step(from: i32): f32 {
    return this.point(from + 1).travelled - this.point(from).travelled;
  }

  /** How much of the step from a point is done after `length`, from 0 to 1. @inline */
  shareOf(from: i32, length: f32): f32 {
    const done = length - this.point(from).travelled;
    return done >= this.step(from) ? 1 : done > 0 ? done / this.step(from) : 0;
  }

  /** Where it is after `length`. Past either end, it is at that end. @inline */
  positionAt(length: f32): v128 {
    const from = this.stepFrom(length);
    const position = positionOf(this.point(from));
    const step = sub(positionOf(this.point(from + 1)), position);
    return add(position, scale(step, this.shareOf(from, length)));
  }

  /** When it left the place at `length`. Past either end, it is the time of that end. @inline */
  timeAt(length: f32): f32 {
    const from = this.stepFrom(length);
    const time = this.point(from).time;
    return time + (this.point(from + 1).time - time) * this.shareOf(from, length);
  }

  /** The point that starts the step which is under way at `time`. Past the end, that of the last step. */
  stepAtTime(time: f32): i32 {
    let from = 0;
    while (from + 2 < this.count && this.point(from + 1).time <= time) from++;
    return from;
  }

  /** How far it had come at `time`. */
  lengthAt(time: f32): f32 {
    const from = this.stepAtTime(time);
    const start = this.point(from).time;
    const end = this.point(from + 1).time;
    return (
      this.point(from).travelled +
      (time < end ? (time - start) / (end - start) : 1) * this.step(from)
    );
  }

  /**
   * How far it had come where it passed nearest to `here`, on the steps between two lengths.
   * Turning from `heading` adds up to twice `turnCost` to a squared distance.
   */
  lengthAtPassing(here: v128, heading: v128, turnCost: f32, first: f32, last: f32): f32 {
    let minCost: f32 = Infinity;
    let passed: f32 = 0;
    for (let from = this.stepFrom(first), to = this.stepFrom(last); from <= to; from++) {
      const step = this.step(from);
      if (step === 0) continue;
      const position = positionOf(this.point(from));
      const ahead = scale(sub(positionOf(this.point(from + 1)), position), 1 / step);
      const along = dot(ahead, sub(here, position));
      const foot = select<f32>(0, select<f32>(step, along, along > step), along < 0);
      const cost =
        squaredDistance(add(position, scale(ahead, foot)), here) +
        turnCost * (1 - dot(ahead, heading));
      if (cost >= minCost) continue;
      minCost = cost;
      passed = this.point(from).travelled + foot;
    }
    return passed;
  }
}

/** Copies `count` fixes into a trip. A single fix is doubled, so that every trip has a step. */
export function prepareTrip(fixes: Fix, count: i32, index: i32): Trip {
  const trip = create<Trip>();
  trip.start = create<Fix>();
  memory.copy(changetype<usize>(trip.start), changetype<usize>(fixes), offsetof<Fix>());
  trip.count = max(count, 2);
  trip.points = changetype<Point>(allocate(trip.count, offsetof<Point>()));
  trip.index = index;
  trip.slot = 0;
  let travelled: f64 = 0;
  for (let k = 0, before = fixes; k < trip.count; k++) {
    const fix = elementAt(fixes, min(k, count - 1));
    travelled += sqrt(squaredDistance(offsetOf(fix, before), splat(0)));
    const point = trip.point(k);
    v128.store(changetype<usize>(point), offsetOf(fix, fixes));
    point.travelled = f32(travelled);
    point.time = f32(fix.time - fixes.time);
    before = fix;
  }
  trip.length = f32(travelled);
  return trip;
}
