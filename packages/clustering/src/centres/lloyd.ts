// Lloyd's iteration with Hamerly's bounds (2010), which skip the points that cannot change centre,
// and greedy k-means++ seeding (Arthur and Vassilvitskii 2007). At most O(nKd) an iteration.
import type { Random } from "@trajkit/geometry/internal";
import { lazyModule } from "@trajkit/kernel";
import type { FlatPoints } from "../density/kd-tree.js";
import code from "../generated/lloyd.kernel.js";
import { drawByWeight, seedingTrials } from "../seeding.js";
import { workspace } from "../workspace.js";

/** The coordinates of one centre. */
export type Centre = Float64Array;

/** Centres, and the sum of the squared distances from the points to the nearest. */
export interface Fit {
  readonly centres: readonly Centre[];
  readonly inertia: number;
}

type Step = (start: number, end: number, centreCount: number) => number;

interface Kernel extends Record<"assign" | "reassign" | "tryCentres" | "addCentre", Step> {
  setLayout(dimensions: number, ...addresses: number[]): void;
}

const kernelModule = lazyModule(code);
const BLOCK = 2048;
const GROUP = 4;
const MAX_ITERATIONS = 300;

/** k-means on one set of points, from any number of starts. */
export class Lloyd {
  /** After `fit` or `assign`: each point's centre, and its distances to that and to the next. */
  readonly labels: Int32Array;
  readonly upper: Float64Array;
  readonly lower: Float64Array;
  private readonly totals: Float64Array;
  private readonly moves: Float64Array;
  private readonly grouped: Float64Array;
  private readonly kernel: Kernel;

  /** `capacity` is the most centres that a fit will have. */
  constructor(
    readonly points: FlatPoints,
    private readonly capacity: number,
  ) {
    const { count, dimensions } = points;
    const slots = capacity + 2 * GROUP;
    const perPoint = [8 * dimensions, 4, 8, 8].map((bytes) => bytes * count);
    const perCentre = [dimensions + 1, 2, dimensions].map((length) => length * slots);
    const { kernel, addresses, floats, integers } = workspace<Kernel>(
      kernelModule(),
      [...perPoint, ...perCentre.map((length) => 8 * length), 8 * slots + 4 * BLOCK],
      `k-means on ${count} points of ${dimensions} coordinates`,
    );
    this.kernel = kernel;
    kernel.setLayout(dimensions, ...addresses);
    floats(0, count * dimensions).set(points.coordinates);
    this.labels = integers(1, count);
    this.upper = floats(2, count);
    this.lower = floats(3, count);
    [this.totals, this.moves, this.grouped] = perCentre.map((length, at) => floats(4 + at, length));
  }

  /** Up to `clusters` of the points, spread out; fewer when no more differ. */
  seeds(clusters: number, random: Random): Centre[] {
    const centres = [this.pointAt(Math.floor(random() * this.points.count))];
    this.upper.fill(Infinity);
    let [inertia] = this.inertiasWith(centres);
    while (centres.length < clusters && inertia > 0) {
      this.run("addCentre", centres.slice(-1));
      const drawn = drawByWeight(this.upper, inertia, seedingTrials(clusters), random);
      const candidates = drawn.map((point) => this.pointAt(point));
      const inertias = this.inertiasWith(candidates);
      inertia = Math.min(...inertias);
      centres.push(candidates[inertias.indexOf(inertia)]);
    }
    return centres;
  }

  /** For each candidate, the inertia if it joined the centres and none moved. */
  price(centres: readonly Centre[], candidates: readonly Centre[]): number[] {
    this.assign(centres);
    for (let point = 0; point < this.upper.length; point++) this.upper[point] **= 2;
    const inertias: number[] = [];
    for (let start = 0; start < candidates.length; start += this.capacity) {
      inertias.push(...this.inertiasWith(candidates.slice(start, start + this.capacity)));
    }
    return inertias;
  }

  /** The point that was farthest from its centre at the last `assign`, `fit` or `price`. */
  worstServed(): Centre {
    const { upper } = this;
    let worst = 0;
    for (let point = 1; point < upper.length; point++)
      if (upper[point] > upper[worst]) worst = point;
    return this.pointAt(worst);
  }

  /** Gives each point its nearest centre, and returns the inertia. */
  assign(centres: readonly Centre[]): number {
    const { upper } = this;
    this.totals.fill(0);
    this.run("assign", centres);
    let inertia = 0;
    for (let point = 0; point < upper.length; point++) inertia += upper[point] * upper[point];
    return inertia;
  }

  /**
   * Moves the centres to the means of their points until no point changes centre, or their squared
   * moves add up to less than `tolerance` of a point's mean squared distance at the start.
   */
  fit(start: readonly Centre[], tolerance: number): Fit {
    const centres = start.map((centre) => centre.slice());
    const negligible = (tolerance * this.assign(centres)) / this.points.count;
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      this.reviveEmpty(centres);
      if (this.move(centres) <= negligible || this.run("reassign", centres) === 0) break;
    }
    return { centres, inertia: this.assign(centres) };
  }

  /** A view of one point's coordinates. */
  pointAt(point: number): Centre {
    const { coordinates, dimensions } = this.points;
    return coordinates.subarray(point * dimensions, (point + 1) * dimensions);
  }

  private sizeOf(label: number): number {
    return this.totals[(label + 1) * (this.points.dimensions + 1) - 1];
  }

  /** Puts each centre that has lost its points on the point that is worst served. */
  private reviveEmpty(centres: Centre[]): void {
    for (let label = 0; label < centres.length; label++) {
      if (this.sizeOf(label) > 0 || this.assign(centres) === 0) continue;
      centres[label].set(this.worstServed());
      this.assign(centres);
    }
  }

  /** Moves the centres to their means, and returns the sum of their squared moves. */
  private move(centres: Centre[]): number {
    const { totals, moves } = this;
    let sum = 0;
    let longest = 0;
    let runnerUp = 0;
    for (let label = 0; label < centres.length; label++) {
      const centre = centres[label];
      const size = this.sizeOf(label);
      let square = 0;
      for (let axis = 0; axis < centre.length && size > 0; axis++) {
        const mean = totals[label * (centre.length + 1) + axis] / size;
        square += (mean - centre[axis]) ** 2;
        centre[axis] = mean;
      }
      sum += square;
      moves[2 * label] = Math.sqrt(square);
      runnerUp = Math.max(runnerUp, Math.min(longest, moves[2 * label]));
      longest = Math.max(longest, moves[2 * label]);
    }
    for (let label = 0; label < centres.length; label++) {
      moves[2 * label + 1] = moves[2 * label] === longest ? runnerUp : longest;
    }
    return sum;
  }

  private inertiasWith(candidates: readonly Centre[]): Float64Array {
    this.totals.fill(0);
    this.run("tryCentres", candidates);
    return this.totals.slice(0, candidates.length);
  }

  /** Hands the kernel these centres, runs one of its steps over all points, and adds up the results. */
  private run(step: Exclude<keyof Kernel, "setLayout">, centres: readonly Centre[]): number {
    const { count, dimensions } = this.points;
    for (let label = 0; label < centres.length || label % GROUP > 0; label++) {
      const first = (label - (label % GROUP)) * dimensions + (label % GROUP);
      for (let axis = 0; axis < dimensions; axis++) {
        this.grouped[first + GROUP * axis] =
          label < centres.length ? centres[label][axis] : Infinity;
      }
    }
    let sum = 0;
    for (let start = 0; start < count; start += BLOCK) {
      sum += this.kernel[step](start, Math.min(start + BLOCK, count), centres.length);
    }
    return sum;
  }
}
