// Core distances on a k-d tree. Those of two points differ by at most the distance between them, so
// the preceding points bracket each answer, and only the neighbours in the bracket need ranking.
import { selectRank } from "@trajkit/geometry/internal";
import type { Signal } from "../signal.js";
import { type KdTree, LEAF_SIZE, ROOT } from "./kd-tree.js";

// Widens the brackets by more than their rounding.
const SLACK = 1 + 1e-9;
// More earlier points give narrower brackets, which is worth it among more neighbours.
const NEIGHBOURS_PER_LOOK_BACK = 6;
const MAX_LOOK_BACK = 16;

/** For each point, the squared distance that holds `minPoints` points. */
export function coreDistances(tree: KdTree, minPoints: number, signal?: Signal): Float64Array {
  const search = new CoreSearch(tree, minPoints);
  for (let point = 0; point < tree.count; point++) {
    signal?.throwIfAborted();
    search.measure(point);
  }
  return search.cores;
}

class CoreSearch {
  readonly cores: Float64Array;
  /** The squared distances found in the bracket, from `min` up to `max`. */
  private readonly found: Float64Array;
  private count = 0;
  private min = 0;
  private max = Infinity;
  /** `minPoints`, less the points that are nearer than the bracket. */
  private rank = 0;
  /** How many earlier points bracket an answer. */
  private readonly lookBack: number;

  constructor(
    private readonly tree: KdTree,
    private readonly minPoints: number,
  ) {
    this.cores = new Float64Array(tree.count);
    this.found = new Float64Array(2 * minPoints + LEAF_SIZE);
    this.lookBack = Math.min(Math.ceil(minPoints / NEIGHBOURS_PER_LOOK_BACK), MAX_LOOK_BACK);
  }

  measure(point: number): void {
    const { tree, cores } = this;
    let min = 0;
    let max = Infinity;
    for (let earlier = Math.max(point - this.lookBack, 0); earlier < point; earlier++) {
      const step = Math.sqrt(tree.between(earlier, point)) * SLACK;
      if (step === 0) {
        cores[point] = cores[earlier];
        return;
      }
      const core = Math.sqrt(cores[earlier]);
      min = Math.max(min, core / SLACK - step);
      max = Math.min(max, core * SLACK + step);
    }
    this.min = min * min;
    this.max = max * max;
    this.count = 0;
    this.rank = this.minPoints;
    this.visit(point, tree.leafOf[point]);
    for (let node = tree.leafOf[point]; node > ROOT; node = tree.parents[node]) {
      if (tree.toBox(point, node ^ 1) < this.max) this.visit(point, node ^ 1);
    }
    this.narrow();
    cores[point] = this.max;
  }

  /** Lowers `max` to the answer among the points so far. */
  private narrow(): void {
    if (this.count < this.rank) return;
    this.max = selectRank(this.found, 0, this.count, this.rank - 1);
    this.count = this.rank;
  }

  private visitLeaf(point: number, leaf: number): void {
    const { tree, found, min, max } = this;
    let { count, rank } = this;
    for (let other = tree.starts[leaf], end = tree.ends[leaf]; other < end; other++) {
      const distance = tree.between(point, other);
      const isNearer = +(distance < min);
      found[count] = distance;
      count += +(distance < max) - isNearer;
      rank -= isNearer;
    }
    this.count = count;
    this.rank = rank;
    if (count > 2 * this.minPoints) this.narrow();
  }

  private visit(point: number, node: number): void {
    const { tree } = this;
    const child = tree.children[node];
    if (child === 0) {
      this.visitLeaf(point, node);
      return;
    }
    const first = tree.toBox(point, child);
    const second = tree.toBox(point, child + 1);
    const isSecondNearer = second < first;
    const nearer = child + +isSecondNearer;
    if ((isSecondNearer ? second : first) < this.max) this.visit(point, nearer);
    if ((isSecondNearer ? first : second) < this.max) this.visit(point, nearer ^ 1);
  }
}
