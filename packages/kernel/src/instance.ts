import {
  type ErrorCode,
  InputError,
  idOf,
  type Point,
  type Space,
  type TrajectorySet,
} from "@trajkit/geometry";
import { copyPoints, groupDigits } from "@trajkit/geometry/internal";
import { instantiate } from "./module.js";

/** The most points that a kernel holds at once, which keeps it within WebAssembly's 4 GiB. */
const MAX_POINTS = 20_000_000;

/** What every distance kernel exports; see assembly/track.ts. Addresses come back signed. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  allocate(count: number, size: number): number;
  mark(): number;
  release(mark: number): void;
  lastFault(): number;
  configure?(...parameters: readonly number[]): void;
  prepare(coordinates: number, count: number, times: number): number;
  measure(track: number, others: number, count: number, results: number, cutoff: number): void;
  tabulate(rows: number, columns: number, table: number): number;
}

// In the order of `Fault` in assembly/heap.ts.
const FAULTS: (readonly [ErrorCode, string] | undefined)[] = [
  undefined,
  [
    "limit-exceeded",
    "does not fit in the memory that is left: simplify or resample the trajectories",
  ],
  [
    "invalid-data",
    "steps to the opposite point of the globe, so no shorter arc joins the two: add a point between them",
  ],
  ["limit-exceeded", "crosses more than 10 million cells. Use a larger `cellSize`"],
];

/** Throws when a kernel could not hold so many points. */
export function checkPointCount(points: number): void {
  if (points <= MAX_POINTS) return;
  throw new InputError(
    "limit-exceeded",
    `${groupDigits(points)} points are more than the 20 million that one distance job holds: simplify or resample the trajectories, or take fewer.`,
  );
}

/** One running copy of a distance kernel. A track is the address of a prepared trajectory. */
export class KernelInstance {
  readonly exports: Exports;
  /** Room for a list of one track, and then for its result. */
  private readonly slot: number;
  /** The top of the heap with no track loaded. */
  private readonly emptyMark: number;
  private doubleView = new Float64Array(0);
  private wordView = new Uint32Array(0);

  constructor(module: WebAssembly.Module) {
    this.exports = instantiate<Exports>(module);
    this.slot = this.allocate(2, 8);
    this.emptyMark = this.exports.mark();
  }

  /** The memory as doubles. Any call into the kernel may replace it. */
  get doubles(): Float64Array {
    if (this.doubleView.length === 0)
      this.doubleView = new Float64Array(this.exports.memory.buffer);
    return this.doubleView;
  }

  /** The memory as 32-bit words. Any call into the kernel may replace it. */
  get words(): Uint32Array {
    if (this.wordView.length === 0) this.wordView = new Uint32Array(this.exports.memory.buffer);
    return this.wordView;
  }

  /** Forgets every track, and takes the distance's parameters. */
  reset(parameters: readonly number[]): this {
    this.exports.release(this.emptyMark);
    this.exports.configure?.(...parameters);
    return this;
  }

  /** The address of room for `count` elements of `size` bytes. */
  allocate(count: number, size: number): number {
    try {
      return this.exports.allocate(count, size) >>> 0;
    } catch (error) {
      throw this.explain(error, "The job");
    }
  }

  /** Checks and prepares a trajectory that is given as points. */
  loadPoints(points: readonly Point[], space: Space, name: string, timed: boolean): number {
    const address = this.allocate(points.length, timed ? 24 : 16);
    const { doubles } = this;
    copyPoints(points, space, name, doubles, address / 8);
    const times = timed ? address + 16 * points.length : 0;
    for (let k = 0; timed && k < points.length; k++) doubles[times / 8 + k] = points[k][2];
    try {
      return this.exports.prepare(address, points.length, times);
    } catch (error) {
      throw this.explain(error, `Trajectory ${name}`);
    }
  }

  /** Prepares one trajectory of a checked set. */
  load(set: TrajectorySet, index: number): number {
    const start = set.offsets[index];
    const count = set.offsets[index + 1] - start;
    const address = this.allocate(count, set.times ? 24 : 16);
    const { doubles } = this;
    const at = address / 8;
    for (let k = 0; k < 2 * count; k++) doubles[at + k] = set.coordinates[2 * start + k];
    if (set.times) doubles.set(set.times.subarray(start, start + count), at + 2 * count);
    try {
      return this.exports.prepare(address, count, set.times ? address + 16 * count : 0);
    } catch (error) {
      throw this.explain(error, `Trajectory ${idOf(set, index)}`);
    }
  }

  /**
   * Measures from a track to a list of `count` tracks, which must be sorted by length. A distance
   * above `cutoff` may come back as Infinity.
   */
  measure(track: number, list: number, count: number, results: number, cutoff = Infinity): void {
    try {
      this.exports.measure(track, list, count, results, cutoff);
    } catch (error) {
      throw this.explain(error, "A pair");
    }
  }

  measurePair(track: number, other: number): number {
    const { slot } = this;
    this.words[slot / 4] = other;
    this.measure(track, slot, 1, slot + 8);
    return this.doubles[slot / 8 + 1];
  }

  private explain(error: unknown, subject: string): unknown {
    const fault = FAULTS[this.exports.lastFault()];
    return fault ? new InputError(fault[0], `${subject} ${fault[1]}.`) : error;
  }
}
