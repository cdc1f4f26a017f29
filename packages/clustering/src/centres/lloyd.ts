// Lloyd's iteration with Hamerly's bounds (2010), which skip the points that cannot change centre,
// and greedy k-means++ seeding (Arthur and Vassilvitskii 2007). At most O(nKd) an iteration.
import { type Random, sum } from "@trajkit/geometry/internal";
import { instantiate, lazyModule } from "@trajkit/kernel";
import { allocate } from "../allocate.js";
import { argMax } from "../arrays.js";
import code from "../generated/lloyd.kernel.js";
import type { FlatPoints } from "../points/input.js";
import { drawByWeight, seedingTrials } from "../seeding.js";
import type { Signal } from "../signal.js";

/** The coordinates of one centre. */
export type Centre = Float64Array;

/** Centres, and the weighted sum of the squared distances from the points to the nearest. */
export interface Fit {
  readonly centres: readonly Centre[];
  readonly inertia: number;
}

type Step = (start: number, end: number, centreCount: number) => number;

type Kernel = Record<"assign" | "reassign" | "tryCentres" | "addCentre", Step>;

const kernelModule = lazyModule(code);
// The points of one call of the kernel, and the centres that it measures at once.
const BLOCK = 2048;
const GROUP = 4;
const MAX_ITERATIONS = 300;

/** k-means on one set of points, from any number of starts. */
export class Lloyd {
  /** After `fit` or `assign`: each point's centre, and its distances to that and to the next. */
  readonly labels: Int32Array;
  readonly upper: Float64Array;
  readonly lower: Float64Array;
  private readonly arrays: Record<"totals" | "moves" | "centres", Float64Array>;
  private readonly kernel: Kernel;
  private readonly totalWeight: number;

  /** `capacity` is the most centres that a fit will have. */
  constructor(
    readonly points: FlatPoints,
    private readonly capacity: number,
    private readonly signal?: Signal,
  ) {
    const { count, dimensions, weights } = points;
    const slots = capacity + 2 * GROUP;
    const kernel = instantiate<Kernel & Record<"dimensions" | "weightBytes", WebAssembly.Global>>(
      kernelModule(),
    );
    kernel.dimensions.value = dimensions;
    kernel.weightBytes.value = weights ? Float64Array.BYTES_PER_ELEMENT : 0;
    const arrays = allocate(kernel, `k-means on ${count} points of ${dimensions} coordinates`, {
      points: [Float64Array, count * dimensions],
      weights: [Float64Array, weights ? count : 1],
      labels: [Int32Array, count],
      upper: [Float64Array, count],
      lower: [Float64Array, count],
      totals: [Float64Array, slots * (dimensions + 1)],
      moves: [Float64Array, slots * 2],
      centres: [Float64Array, slots * dimensions],
      // After the squares, `reassign` lists a block's points as 32-bit numbers.
      squares: [Float64Array, slots + BLOCK / 2],
    });
    arrays.points.set(points.coordinates);
    arrays.weights.set(weights ?? [1]);
    this.totalWeight = weights ? sum(weights) : count;
    this.kernel = kernel;
    this.arrays = arrays;
    ({ labels: this.labels, upper: this.upper, lower: this.lower } = arrays);
  }

  /** Up to `clusters` of the points, spread out; fewer when no more differ. */
  seeds(clusters: number, random: Random): Centre[] {
    const { count, weights } = this.points;
    const [first] = weights
      ? drawByWeight(weights, this.totalWeight, 1, random)
      : [Math.floor(random() * count)];
    const centres = [this.pointAt(first)];
    this.upper.fill(Infinity);
    let [inertia] = this.inertiasWith(centres);
    while (centres.length < clusters && inertia > 0) {
      this.run("addCentre", centres.slice(-1));
      const drawn = drawByWeight(
        this.weighted(this.upper),
        inertia,
        seedingTrials(clusters),
        random,
      );
      const candidates = drawn.map((point) => this.pointAt(point));
      const inertias = this.inertiasWith(candidates);
      inertia = Math.min(...inertias);
      centres.push(candidates[inertias.indexOf(inertia)]);
    }
    return centres;
  }

  /** For each candidate, the inertia if it joined the centres and none moved. */
  inertiasIfAdded(centres: readonly Centre[], candidates: readonly Centre[]): number[] {
    this.assign(centres);
    for (let point = 0; point < this.upper.length; point++) this.upper[point] **= 2;
    const inertias: number[] = [];
    for (let start = 0; start < candidates.length; start += this.capacity) {
      inertias.push(...this.inertiasWith(candidates.slice(start, start + this.capacity)));
    }
    return inertias;
  }

  /** The point that was farthest from its centre at the last `assign`, `fit` or `inertiasIfAdded`. */
  farthestPoint(): Centre {
    return this.pointAt(argMax(this.weighted(this.upper)));
  }

  /** Gives each point its nearest centre, and returns the inertia. */
  assign(centres: readonly Centre[]): number {
    const { upper } = this;
    this.arrays.totals.fill(0);
    this.run("assign", centres);
    let inertia = 0;
    const weighted = this.weighted(upper);
    for (let point = 0; point < upper.length; point++) inertia += weighted[point] * upper[point];
    return inertia;
  }

  /**
   * Moves the centres to the means of their points until no point changes centre, or their squared
   * moves add up to less than `tolerance` of a point's mean squared distance at the start.
   */
  fit(start: readonly Centre[], tolerance: number): Fit {
    const centres = start.map((centre) => centre.slice());
    const negligible = (tolerance * this.assign(centres)) / this.totalWeight;
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      this.relocateEmpty(centres);
      if (this.move(centres) <= negligible || this.run("reassign", centres) === 0) break;
    }
    return { centres, inertia: this.assign(centres) };
  }

  /** A view of one point's coordinates. */
  pointAt(point: number): Centre {
    const { coordinates, dimensions } = this.points;
    return coordinates.subarray(point * dimensions, (point + 1) * dimensions);
  }

  /** A value for each point, times its weight. */
  private weighted(values: Float64Array): Float64Array {
    const { weights } = this.points;
    return weights ? values.map((value, point) => value * weights[point]) : values;
  }

  private sizeOf(label: number): number {
    return this.arrays.totals[(label + 1) * (this.points.dimensions + 1) - 1];
  }

  /** Puts each centre that has lost its points on the point that is farthest from its own. */
  private relocateEmpty(centres: Centre[]): void {
    for (let label = 0; label < centres.length; label++) {
      if (this.sizeOf(label) > 0 || this.assign(centres) === 0) continue;
      centres[label].set(this.farthestPoint());
      this.assign(centres);
    }
  }

  /** Moves the centres to their means, and returns the sum of their squared moves. */
  private move(centres: Centre[]): number {
    const { totals, moves } = this.arrays;
    let total = 0;
    let longest = 0;
    let secondLongest = 0;
    for (let label = 0; label < centres.length; label++) {
      const centre = centres[label];
      const size = this.sizeOf(label);
      let square = 0;
      for (let axis = 0; axis < centre.length && size > 0; axis++) {
        const mean = totals[label * (centre.length + 1) + axis] / size;
        square += (mean - centre[axis]) ** 2;
        centre[axis] = mean;
      }
      total += square;
      moves[2 * label] = Math.sqrt(square);
      secondLongest = Math.max(secondLongest, Math.min(longest, moves[2 * label]));
      longest = Math.max(longest, moves[2 * label]);
    }
    for (let label = 0; label < centres.length; label++) {
      moves[2 * label + 1] = moves[2 * label] === longest ? secondLongest : longest;
    }
    return total;
  }

  private inertiasWith(candidates: readonly Centre[]): Float64Array {
    this.arrays.totals.fill(0);
    this.run("tryCentres", candidates);
    return this.arrays.totals.slice(0, candidates.length);
  }

  /** Copies these centres to the kernel, runs one of its steps over all points, and adds up the results. */
  private run(step: keyof Kernel, centres: readonly Centre[]): number {
    const { count, dimensions } = this.points;
    this.signal?.throwIfAborted();
    for (let label = 0; label < centres.length || label % GROUP > 0; label++) {
      const first = (label - (label % GROUP)) * dimensions + (label % GROUP);
      for (let axis = 0; axis < dimensions; axis++) {
        this.arrays.centres[first + GROUP * axis] =
          label < centres.length ? centres[label][axis] : Infinity;
      }
    }
    let total = 0;
    for (let start = 0; start < count; start += BLOCK) {
      total += this.kernel[step](start, Math.min(start + BLOCK, count), centres.length);
    }
    return total;
  }
}
