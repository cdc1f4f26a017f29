// Core distances on a k-d tree. Those of two points differ by at most the distance between them, so
// the preceding points bracket each answer, and only the neighbours in the bracket need ranking.
import type { Signal } from "../signal.js";
import { type KdTree, ROOT } from "./kd-tree.js";
import { MAX_BATCH, Selection } from "./selection.js";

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
  private readonly selection: Selection;
  private readonly distances = new Float64Array(MAX_BATCH);
  /** How many earlier points bracket an answer. */
  private readonly lookBack: number;

  constructor(
    private readonly tree: KdTree,
    minPoints: number,
  ) {
    this.cores = new Float64Array(tree.count);
    this.selection = new Selection(minPoints);
    this.lookBack = Math.min(Math.ceil(minPoints / NEIGHBOURS_PER_LOOK_BACK), MAX_LOOK_BACK);
  }

  measure(point: number): void {
    const { tree, cores, selection } = this;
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
    selection.reset(min * min, max * max);
    this.visit(point, tree.leafOf[point]);
    for (let node = tree.leafOf[point]; node > ROOT; node = tree.parents[node]) {
      if (tree.toBox(point, node ^ 1) < selection.bound) this.visit(point, node ^ 1);
    }
    cores[point] = selection.select();
  }

  private visit(point: number, node: number): void {
    const { tree, selection, distances } = this;
    const child = tree.children[node];
    if (child === 0) {
      const start = tree.starts[node];
      const count = tree.ends[node] - start;
      for (let at = 0; at < count; at++) distances[at] = tree.between(point, start + at);
      selection.add(distances, 0, count);
      return;
    }
    const first = tree.toBox(point, child);
    const second = tree.toBox(point, child + 1);
    const isSecondNearer = second < first;
    const nearer = child + +isSecondNearer;
    if ((isSecondNearer ? second : first) < selection.bound) this.visit(point, nearer);
    if ((isSecondNearer ? first : second) < selection.bound) this.visit(point, nearer ^ 1);
  }
}
