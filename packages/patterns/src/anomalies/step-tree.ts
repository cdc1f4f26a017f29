// Finds the trips that pass nearest to a step, in place and in heading. It is a k-d tree (Bentley,
// 1975) on those six numbers, whose boxes hold whole steps. A search takes about log n.
import { selectRank } from "@trajkit/geometry/internal";
import {
  HALF_LENGTH,
  HEADING,
  mismatch,
  type Path,
  positivePart,
  STEP,
  type Steps,
} from "./path.js";

const AXES = 6;
const LEAF_SIZE = 16;

/** The nearest trips, nearest first: each one's index, and the squared mismatch of its best step. */
export interface Neighbours {
  readonly trips: Int32Array;
  readonly costs: Float64Array;
}

export function emptyNeighbours(count: number): Neighbours {
  return { trips: new Int32Array(count), costs: new Float64Array(count) };
}

export class StepTree {
  readonly #weight: number;
  /** All steps in the order of the leaves, and the path that each is from. */
  readonly #steps: Float64Array;
  readonly #owners: Int32Array;
  /** The centre and the half width on each axis. Node 1 is the root, and node n has 2n and 2n + 1. */
  readonly #boxes: Float64Array;

  /** `weight` is the length that a unit of difference in heading counts for. */
  constructor(paths: readonly Path[], weight: number) {
    this.#weight = weight;
    this.#owners = Int32Array.from(paths.flatMap(({ size }, trip) => Array(size).fill(trip)));
    const count = this.#owners.length;
    this.#steps = new Float64Array(STEP * count);
    let offset = 0;
    for (const { steps } of paths) {
      this.#steps.set(steps, offset);
      offset += steps.length;
    }
    this.#boxes = new Float64Array(2 * AXES * (4 * Math.ceil(count / LEAF_SIZE) + 2));
    this.#build(1, 0, count, new Float64Array(count));
  }

  /** Fills `found` with trips other than `skip`. Where none is within `reach`, it has -1 at that reach. */
  search({ steps }: Steps, step: number, skip: number, reach: number, found: Neighbours): void {
    found.trips.fill(-1);
    found.costs.fill(reach * reach);
    this.#visit(1, 0, this.#owners.length, steps, STEP * step, skip, found);
  }

  #build(node: number, from: number, to: number, keys: Float64Array): void {
    const steps = this.#steps;
    let [widest, width] = [0, 0];
    for (let axis = 0; axis < AXES; axis++) {
      let [low, high] = [Infinity, -Infinity];
      for (let at = STEP * from; at < STEP * to; at += STEP) {
        const half =
          axis < HEADING ? Math.abs(steps[at + HEADING + axis]) * steps[at + HALF_LENGTH] : 0;
        low = Math.min(low, steps[at + axis] - half);
        high = Math.max(high, steps[at + axis] + half);
      }
      this.#boxes[2 * (AXES * node + axis)] = (low + high) / 2;
      this.#boxes[2 * (AXES * node + axis) + 1] = (high - low) / 2;
      const spread = this.#spread(from, to, axis);
      if (spread > width) [widest, width] = [axis, spread];
    }
    if (to - from <= LEAF_SIZE) return;
    const middle = (from + to) >>> 1;
    for (let at = from; at < to; at++) keys[at] = steps[STEP * at + widest];
    this.#partition(from, to, widest, selectRank(keys, from, to, middle - from));
    this.#build(2 * node, from, middle, keys);
    this.#build(2 * node + 1, middle, to, keys);
  }

  /** The range of the midpoints or the headings on an axis, as a length. */
  #spread(from: number, to: number, axis: number): number {
    let [low, high] = [Infinity, -Infinity];
    for (let at = from; at < to; at++) {
      low = Math.min(low, this.#steps[STEP * at + axis]);
      high = Math.max(high, this.#steps[STEP * at + axis]);
    }
    return (high - low) * (axis < HEADING ? 1 : this.#weight);
  }

  /** Orders steps into those below the pivot, at it and above it. */
  #partition(from: number, to: number, axis: number, pivot: number): void {
    for (let below = from, at = from, above = to; at < above; ) {
      const key = this.#steps[STEP * at + axis];
      if (key < pivot) this.#swap(below++, at++);
      else if (key > pivot) this.#swap(at, --above);
      else at++;
    }
  }

  #swap(a: number, b: number): void {
    const [steps, owners] = [this.#steps, this.#owners];
    const owner = owners[a];
    owners[a] = owners[b];
    owners[b] = owner;
    for (let field = 0; field < STEP; field++) {
      const value = steps[STEP * a + field];
      steps[STEP * a + field] = steps[STEP * b + field];
      steps[STEP * b + field] = value;
    }
  }

  #visit(
    node: number,
    from: number,
    to: number,
    query: Float64Array,
    offset: number,
    skip: number,
    found: Neighbours,
  ): void {
    const { costs } = found;
    const last = costs.length - 1;
    if (to - from <= LEAF_SIZE) {
      for (let at = from; at < to; at++) {
        const cost = mismatch(query, offset, this.#steps, STEP * at, this.#weight);
        if (cost < costs[last] && this.#owners[at] !== skip) insert(found, this.#owners[at], cost);
      }
      return;
    }
    const middle = (from + to) >>> 1;
    const left = this.#lowerBound(2 * node, query, offset);
    const right = this.#lowerBound(2 * node + 1, query, offset);
    if (left <= right && left < costs[last])
      this.#visit(2 * node, from, middle, query, offset, skip, found);
    if (right < costs[last]) this.#visit(2 * node + 1, middle, to, query, offset, skip, found);
    if (left > right && left < costs[last])
      this.#visit(2 * node, from, middle, query, offset, skip, found);
  }

  #lowerBound(node: number, query: Float64Array, offset: number): number {
    const boxes = this.#boxes;
    let place = 0;
    let heading = 0;
    for (let axis = 0, at = 2 * AXES * node; axis < HEADING; axis++, at += 2) {
      const apart = positivePart(Math.abs(query[offset + axis] - boxes[at]) - boxes[at + 1]);
      const turned = positivePart(
        Math.abs(query[offset + HEADING + axis] - boxes[at + AXES]) - boxes[at + AXES + 1],
      );
      place += apart * apart;
      heading += turned * turned;
    }
    return place + this.#weight * this.#weight * heading;
  }
}

/** Keeps the list in order, with each trip once. */
function insert({ trips, costs }: Neighbours, trip: number, cost: number): void {
  let at = 0;
  while (at < trips.length - 1 && trips[at] !== trip) at++;
  if (costs[at] <= cost) return;
  for (; at > 0 && costs[at - 1] > cost; at--) {
    trips[at] = trips[at - 1];
    costs[at] = costs[at - 1];
  }
  trips[at] = trip;
  costs[at] = cost;
}
