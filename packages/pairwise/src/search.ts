// Branch-and-bound search for the k nearest: it measures candidates by rising lower bound, until
// none can beat the k-th. O(N) distances at worst, for N candidates.
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { KernelInstance } from "@trajkit/kernel";
import FlatQueue from "flatqueue";
import type { Limit } from "./options.js";
import { SummaryTree } from "./summary-tree.js";
import type { SearchGoal, Work } from "./work.js";

/** A candidate that was found. Lists of these run from the nearest on; ties go to the lower index. */
export interface Neighbour {
  readonly index: number;
  readonly distance: number;
}

// Kernels measure several pairs faster than one, but each result may spare the next.
const BATCH = 4;
// Covers rounding, and the tolerance of OWD on the sphere.
const RELATIVE_TOLERANCE = 1e-5;

function byDistance(a: Neighbour, b: Neighbour): number {
  return a.distance - b.distance || a.index - b.index;
}

export class Search {
  private readonly set: TrajectorySet;
  private readonly slack: number;
  private readonly tree?: SummaryTree;
  /** The index in the set of each candidate, in the order that the search keeps them. */
  private readonly order: Uint32Array;
  private readonly tracks?: Uint32Array;
  private readonly list: number;
  private readonly results: number;
  private readonly loaded: number;
  /** The k best so far, worst on top. */
  private readonly best = new FlatQueue<number>();
  private scanned = 0;

  constructor(
    { module, parameters, set, bounds, directed, strategy }: Work<SearchGoal>,
    private readonly instance = new KernelInstance(module),
  ) {
    this.set = set;
    this.slack = bounds.slack ?? 0;
    this.order = new Uint32Array(trajectoryCount(set)).map((_, index) => index);
    if (strategy !== "scan")
      this.tree = new SummaryTree(set, this.order, bounds, directed, strategy === "index");
    instance.reset(parameters);
    if (strategy === "index") this.tracks = this.order.map((index) => instance.load(set, index));
    this.list = instance.allocate(BATCH, 4);
    this.results = instance.allocate(BATCH, 8);
    this.loaded = instance.exports.mark();
  }

  find(queries: TrajectorySet, query: number, { k, radius }: Required<Limit>): Neighbour[] {
    const { instance, best } = this;
    instance.exports.release(this.loaded);
    const track = instance.load(queries, query);
    this.tree?.start(queries, query);
    this.scanned = 0;
    best.clear();

    const found: Neighbour[] = [];
    let reach = radius;
    for (let batch = this.nextBatch(reach); batch.length > 0; batch = this.nextBatch(reach)) {
      this.measure(track, batch, reach);
      for (let place = 0; place < batch.length; place++) {
        const distance = instance.doubles[this.results / 8 + place];
        if (distance > reach) continue;
        found.push({ index: this.order[batch[place]], distance });
        if (k === Infinity) continue;
        best.push(0, -distance);
        if (best.length > k) best.pop();
        if (best.length === k) reach = -(best.peekValue() as number);
      }
    }
    return found
      .filter(({ distance }) => distance <= reach)
      .sort(byDistance)
      .slice(0, k);
  }

  /** The next few candidates that may lie within `reach`, by rising length. */
  private nextBatch(reach: number): number[] {
    const maxBound = (reach + this.slack) / (1 - RELATIVE_TOLERANCE);
    const batch: number[] = [];
    while (batch.length < BATCH) {
      const node = this.tree ? this.tree.next(maxBound) : this.scanned++;
      if (node >= this.order.length) break;
      let place = batch.length;
      for (; place > 0 && this.lengthAt(batch[place - 1]) > this.lengthAt(node); place--) {
        batch[place] = batch[place - 1];
      }
      batch[place] = node;
    }
    return batch;
  }

  private lengthAt(node: number): number {
    const index = this.order[node];
    return this.set.offsets[index + 1] - this.set.offsets[index];
  }

  private measure(track: number, batch: readonly number[], reach: number): void {
    const { instance } = this;
    const before = instance.exports.mark();
    for (let place = 0; place < batch.length; place++) {
      const node = batch[place];
      const other = this.tracks?.[node] ?? instance.load(this.set, this.order[node]);
      instance.words[this.list / 4 + place] = other;
    }
    instance.measure(
      track,
      this.list,
      batch.length,
      this.results,
      reach * (1 + RELATIVE_TOLERANCE),
    );
    instance.exports.release(before);
  }
}
