// Expectation-maximization for a Gaussian mixture (Dempster, Laird and Rubin 1977): O(nKd²) a step.
import { instantiate, lazyModule } from "@trajkit/kernel";
import { allocate } from "../allocate.js";
import code from "../generated/mixture.kernel.js";
import type { FlatPoints } from "../points/input.js";
import type { Signal } from "../signal.js";
import { estimate, type Gaussian, triangleIndex, writeDensity } from "./gaussian.js";

/** Components, and the log of the likelihood of the points under them. */
export interface Mixture {
  readonly components: readonly Gaussian[];
  readonly logLikelihood: number;
}

interface Kernel {
  readonly dimensions: WebAssembly.Global;
  logDensities(k: number, component: number, end: number): void;
  normalize(count: number, end: number): void;
  addMoments(k: number, component: number, moments: number, end: number): void;
}

const kernelModule = lazyModule(code);
/** The points in one of the kernel's columns. */
const BLOCK = 128;
const MAX_ITERATIONS = 200;
// Iteration ends when the log-likelihood rises by less than this for each point.
const TOLERANCE = 1e-3;
// This share of an axis's variance is added to each component's, so that none shrinks to a point.
const VARIANCE_FLOOR = 1e-6;

/** Fits mixtures of up to `capacity` components to a set of points, or to samples of it. */
export class MixtureFitter {
  private readonly kernel: Kernel = instantiate(kernelModule());
  private readonly arrays: Record<"points" | "responsibilities" | "scratch", Float64Array>;
  private readonly densities: Float64Array[];
  private readonly moments: Float64Array[];
  private floors: Float64Array;

  constructor(
    all: FlatPoints,
    capacity: number,
    private readonly signal?: Signal,
  ) {
    const { dimensions } = all;
    // The mean, its triangle and one number are as long as the triangle of the moments.
    const triangle = triangleIndex(dimensions + 1, 0);
    this.kernel.dimensions.value = dimensions;
    const job = `A mixture of ${capacity} components in ${dimensions} dimensions`;
    const arrays = allocate(this.kernel, job, {
      points: [Float64Array, dimensions * BLOCK],
      offsets: [Float64Array, (dimensions + 1) * BLOCK],
      responsibilities: [Float64Array, capacity * BLOCK],
      scratch: [Float64Array, 2 * BLOCK],
      densities: [Float64Array, capacity * triangle],
      moments: [Float64Array, capacity * triangle],
    });
    arrays.offsets.fill(1, 0, BLOCK);
    this.arrays = arrays;
    [this.densities, this.moments] = [arrays.densities, arrays.moments].map((array) =>
      Array.from({ length: capacity }, (_, k) => array.subarray(k * triangle, (k + 1) * triangle)),
    );
    this.floors = new Float64Array(dimensions);
    const origin = all.coordinates.slice(0, dimensions);
    const [{ covariance }] = this.fromLabels(all, [origin], new Int32Array(all.count));
    this.floors = origin.map(
      (_, axis) => VARIANCE_FLOOR * (covariance[triangleIndex(axis, axis)] || 1),
    );
  }

  /** One component for each label, whose points lie round its centre. */
  fromLabels(points: FlatPoints, centres: readonly Float64Array[], labels: Int32Array): Gaussian[] {
    const { responsibilities } = this.arrays;
    for (const [k, centre] of centres.entries()) this.densities[k].set(centre);
    return this.reestimate(points, centres, (start, count) => {
      responsibilities.fill(0, 0, centres.length * BLOCK);
      for (let at = 0; at < count; at++) responsibilities[labels[start + at] * BLOCK + at] = 1;
    });
  }

  /** Improves the components until the likelihood stops rising. */
  maximize(points: FlatPoints, start: readonly Gaussian[]): Mixture {
    let components = start;
    for (let iteration = 1, last = -Infinity; ; iteration++) {
      let logLikelihood = 0;
      this.upload(components);
      const means = components.map(({ mean }) => mean);
      const next = this.reestimate(points, means, (_, count) => {
        logLikelihood += this.expect(means.length, count);
      });
      if (logLikelihood - last < TOLERANCE * points.count || iteration === MAX_ITERATIONS) {
        return { components, logLikelihood };
      }
      last = logLikelihood;
      components = next;
    }
  }

  /** Each component's responsibility for each point, one point after another. */
  memberships(points: FlatPoints, components: readonly Gaussian[]): Float64Array {
    const { responsibilities } = this.arrays;
    const size = components.length;
    const memberships = new Float64Array(points.count * size);
    this.upload(components);
    for (let start = 0; start < points.count; start += BLOCK) {
      const count = this.load(points, start);
      this.expect(size, count);
      for (let at = 0; at < count; at++) {
        for (let k = 0; k < size; k++)
          memberships[(start + at) * size + k] = responsibilities[k * BLOCK + at];
      }
    }
    return memberships;
  }

  private upload(components: readonly Gaussian[]): void {
    for (const [k, component] of components.entries()) writeDensity(component, this.densities[k]);
  }

  /** Copies a block of points to the kernel, and returns how many it holds. */
  private load({ count, dimensions, coordinates }: FlatPoints, start: number): number {
    const columns = this.arrays.points;
    const held = Math.min(BLOCK, count - start);
    for (let axis = 0; axis < dimensions; axis++) {
      for (let at = 0, from = start * dimensions + axis; at < held; at++, from += dimensions) {
        columns[axis * BLOCK + at] = coordinates[from];
      }
    }
    return held;
  }

  /** The expectation step on the block. Returns the log-likelihood of its points. */
  private expect(size: number, count: number): number {
    const { kernel } = this;
    const { scratch } = this.arrays;
    for (let k = 0; k < size; k++)
      kernel.logDensities(k, this.densities[k].byteOffset, endOf(count));
    kernel.normalize(size, endOf(count));
    let logLikelihood = 0;
    for (let at = 0; at < count; at++) logLikelihood += scratch[at] + Math.log(scratch[BLOCK + at]);
    return logLikelihood;
  }

  /** The maximization step, from the responsibilities that `fillBlock` gives each block. */
  private reestimate(
    points: FlatPoints,
    origins: readonly Float64Array[],
    fillBlock: (start: number, count: number) => void,
  ): Gaussian[] {
    const { kernel, densities, moments, floors } = this;
    const { responsibilities } = this.arrays;
    this.signal?.throwIfAborted();
    for (let k = 0; k < origins.length; k++) moments[k].fill(0);
    for (let start = 0; start < points.count; start += BLOCK) {
      const count = this.load(points, start);
      fillBlock(start, count);
      for (let k = 0; k < origins.length; k++) {
        if (count < BLOCK) responsibilities.fill(0, k * BLOCK + count, (k + 1) * BLOCK);
        kernel.addMoments(k, densities[k].byteOffset, moments[k].byteOffset, endOf(count));
      }
    }
    return origins.map((origin, k) => {
      const component = estimate(origin, moments[k], points.count);
      for (const [axis, floor] of floors.entries())
        component.covariance[triangleIndex(axis, axis)] += floor;
      return component;
    });
  }
}

/** The bytes of a column that hold `count` points, rounded up to whole vectors. */
function endOf(count: number): number {
  return 32 * Math.ceil(count / 4);
}
