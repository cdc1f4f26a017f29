import { type LowerBounds, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { instantiate, lazyModule, reserve } from "@trajkit/kernel";
import FlatQueue from "flatqueue";
import code from "./generated/bounds.kernel.js";
import { Summarizer } from "./summary.js";

const boundsModule = /* @__PURE__ */ lazyModule(code);

const BRANCHES = 8;
const SPLIT_SAMPLE_SIZE = 32;
// The kernel keeps nothing of its own above this address.
const FIRST_FREE_DOUBLE = 1024;

interface BoundsKernel {
  readonly memory: WebAssembly.Memory;
  configure(
    intervals: number,
    forward: number,
    backward: number,
    sums: boolean,
    apart: number,
  ): void;
  lowerBounds(query: number, first: number, count: number, results: number): void;
}

/**
 * The summaries of a set, with similar trajectories side by side, and above them a summary of each
 * eight, and so on. Nodes below `count` are trajectories; the last node is the root.
 */
export class SummaryTree {
  private readonly count: number;
  private readonly root: number;
  /** The lower bounds of the children of the node that was last expanded. */
  private readonly bounds: Float64Array;
  private readonly open = new FlatQueue<number>();
  /** The children of node `count + k` start at `firstChild[k]`, and end where the next node's start. */
  private readonly firstChild: number[] = [];
  private readonly kernel: BoundsKernel;
  private readonly summarizer: Summarizer;
  private readonly summaries: Float64Array;
  private readonly width: number;

  /**
   * Sorts `order`, which tells the trajectory at each of the first nodes. Without `grouped`, the
   * root holds every trajectory: quick to build, for one query.
   */
  constructor(
    set: TrajectorySet,
    private readonly order: Uint32Array,
    bounds: LowerBounds,
    directed: boolean,
    grouped: boolean,
  ) {
    this.count = trajectoryCount(set);
    this.summarizer = new Summarizer(bounds, set);
    this.width = 2 * this.summarizer.intervals;
    const branches = grouped ? BRANCHES : Math.max(this.count, 1);
    let [start, end] = [0, this.count];
    do {
      for (let child = start; child < Math.max(end, 1); child += branches)
        this.firstChild.push(child);
      [start, end] = [end, this.count + this.firstChild.length];
    } while (end - start > 1);
    this.root = start;
    this.firstChild.push(this.root);

    // The query's summary takes the root's place, as nothing needs a bound on the root.
    const doubles = (this.root + 1) * this.width;
    this.kernel = instantiate<BoundsKernel>(boundsModule());
    reserve(this.kernel.memory, 8 * (FIRST_FREE_DOUBLE + doubles + branches));
    const memory = new Float64Array(this.kernel.memory.buffer, 8 * FIRST_FREE_DOUBLE);
    this.summaries = memory.subarray(0, doubles);
    this.bounds = memory.subarray(doubles);
    const forward = bounds.mean ? (directed ? 1 : 0.5) : 0;
    const backward = bounds.mean ? 1 - forward : 0;
    this.kernel.configure(
      this.width / 2,
      forward,
      backward,
      !!bounds.sum,
      bounds.apart ?? Infinity,
    );

    this.summarize(set);
    if (!grouped) return;
    this.group(0, this.count);
    this.summarize(set);
    for (let node = this.count; node < this.root; node++) this.mergeChildren(node);
  }

  start(queries: TrajectorySet, query: number): void {
    this.summarizer.write(queries, query, this.summaries, this.root * this.width);
    this.open.clear();
    this.open.push(this.root, 0);
  }

  /** Best-first traversal: the next leaf by rising lower bound, or `count` once past `maxBound`. */
  next(maxBound: number): number {
    const { open, bounds } = this;
    while (open.length > 0 && (open.peekValue() as number) <= maxBound) {
      const node = open.pop() as number;
      if (node < this.count) return node;
      const first = this.firstChildOf(node);
      const count = this.firstChildOf(node + 1) - first;
      this.kernel.lowerBounds(
        this.addressOf(this.root),
        this.addressOf(first),
        count,
        bounds.byteOffset,
      );
      for (let child = 0; child < count; child++) {
        if (bounds[child] <= maxBound) open.push(first + child, bounds[child]);
      }
    }
    return this.count;
  }

  private firstChildOf(node: number): number {
    return this.firstChild[node - this.count];
  }

  private addressOf(node: number): number {
    return this.summaries.byteOffset + 8 * node * this.width;
  }

  private summarize(set: TrajectorySet): void {
    for (let node = 0; node < this.count; node++) {
      this.summarizer.write(set, this.order[node], this.summaries, node * this.width);
    }
  }

  /** Halves a run of `order` recursively, where its summaries vary most, as a k-d tree does. */
  private group(start: number, end: number): void {
    if (end - start <= BRANCHES) return;
    const { summaries, width } = this;
    const members = this.order.subarray(start, end);
    const dimension = this.splitDimension(members);
    members.sort((a, b) => summaries[a * width + dimension] - summaries[b * width + dimension]);
    const half = 2 ** Math.floor(Math.log2(end - start - 1));
    this.group(start, start + half);
    this.group(start + half, end);
  }

  private splitDimension(members: Uint32Array): number {
    const { summaries, width } = this;
    const stride = Math.ceil(members.length / SPLIT_SAMPLE_SIZE);
    let [chosen, greatest] = [0, -1];
    for (let dimension = 0; dimension < width; dimension++) {
      if (this.summarizer.isCount(dimension % (width / 2))) continue;
      let variation = 0;
      for (let k = stride; k < members.length; k += stride) {
        const other = members[(k + (members.length >> 1)) % members.length];
        variation += Math.abs(
          summaries[members[k] * width + dimension] - summaries[other * width + dimension],
        );
      }
      if (variation > greatest) [chosen, greatest] = [dimension, variation];
    }
    return chosen;
  }

  private mergeChildren(node: number): void {
    const { summaries, width } = this;
    const [first, end] = [this.firstChildOf(node), this.firstChildOf(node + 1)];
    for (let dimension = 0; dimension < width; dimension++) {
      const outer = dimension < width / 2 ? Math.min : Math.max;
      let value = summaries[first * width + dimension];
      for (let child = first + 1; child < end; child++)
        value = outer(value, summaries[child * width + dimension]);
      summaries[node * width + dimension] = value;
    }
  }
}
