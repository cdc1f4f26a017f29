import type { LowerBounds, MatrixJob, TrajectorySet } from "@trajkit/geometry";
import { checkInteger, checkNotNegative } from "@trajkit/geometry/internal";
import { KernelInstance } from "@trajkit/kernel";
import FlatQueue from "flatqueue";
import { measuringOf } from "./inputs.js";
import { SummaryTree } from "./summary-tree.js";
import type { Measuring } from "./work.js";

/** How many neighbours to find. With both set, both hold; with neither, the nearest one is found. */
export interface Limit {
  /** At most this many. */
  readonly k?: number;
  /** All at this distance or less. */
  readonly radius?: number;
}

/** A candidate that was found. Lists of these run from the nearest on; ties go to the lower index. */
export interface Neighbour {
  readonly index: number;
  readonly distance: number;
}

// Kernels measure several pairs faster than one, but each result may spare the next.
const BATCH = 4;
// Covers rounding, and the tolerance of OWD on the sphere.
const CAUTION = 1 - 1e-5;

/** A distance and candidates, as plain data. */
export interface Searching extends Measuring {
  readonly bounds: LowerBounds;
  readonly directed: boolean;
}

export function searchingOf(job: MatrixJob): Searching {
  return {
    ...measuringOf(job),
    bounds: job.kernel.bounds(job.parameters, job.set.space),
    directed: job.kernel.symmetricForm !== undefined,
  };
}

export function checkLimit({ k, radius }: Limit): Required<Limit> {
  const all = k === undefined && radius !== undefined;
  return {
    k: all ? Infinity : checkInteger("k", k ?? 1, 1),
    radius: checkNotNegative("radius", radius ?? Infinity),
  };
}

function byNearness(a: Neighbour, b: Neighbour): number {
  return a.distance - b.distance || a.index - b.index;
}

/** Best-first search: measures candidates by rising lower bound, until none can beat the k-th. */
export class Search {
  private readonly set: TrajectorySet;
  private readonly slack: number;
  private readonly tree: SummaryTree;
  private readonly instance: KernelInstance;
  private readonly tracks?: Uint32Array;
  private readonly list: number;
  private readonly results: number;
  private readonly loaded: number;
  private readonly open = new FlatQueue<number>();
  /** The k best so far, worst on top. */
  private readonly best = new FlatQueue<number>();

  /** With `many`, it groups the candidates and prepares them all, which only many queries repay. */
  constructor(work: Searching, many: boolean) {
    this.set = work.set;
    this.slack = work.bounds.slack ?? 0;
    this.tree = new SummaryTree(work.set, work.bounds, work.directed, many);
    this.instance = new KernelInstance(work.module).reset(work.parameters);
    if (many) this.tracks = this.tree.order.map((index) => this.instance.load(work.set, index));
    this.list = this.instance.allocate(BATCH, 4);
    this.results = this.instance.allocate(BATCH, 8);
    this.loaded = this.instance.exports.mark();
  }

  find(queries: TrajectorySet, query: number, { k, radius }: Required<Limit>): Neighbour[] {
    const { tree, instance, open, best } = this;
    instance.exports.release(this.loaded);
    const track = instance.load(queries, query);
    tree.setQuery(queries, query);
    open.clear();
    best.clear();
    open.push(tree.root, 0);

    const found: Neighbour[] = [];
    let reach = radius;
    for (let batch = this.nextBatch(reach); batch.length > 0; batch = this.nextBatch(reach)) {
      this.measure(track, batch);
      for (let place = 0; place < batch.length; place++) {
        const distance = instance.doubles[this.results / 8 + place];
        if (distance > reach) continue;
        found.push({ index: tree.order[batch[place]], distance });
        if (k === Infinity) continue;
        best.push(0, -distance);
        if (best.length > k) best.pop();
        if (best.length === k) reach = -(best.peekValue() as number);
      }
    }
    return found
      .filter(({ distance }) => distance <= reach)
      .sort(byNearness)
      .slice(0, k);
  }

  /** The next few candidates that may lie within `reach`, by rising length. */
  private nextBatch(reach: number): number[] {
    const { tree, open } = this;
    const highest = (reach + this.slack) / CAUTION;
    const batch: number[] = [];
    while (batch.length < BATCH && open.length > 0 && (open.peekValue() as number) <= highest) {
      const node = open.pop() as number;
      if (node < tree.count) {
        let place = batch.length;
        for (; place > 0 && this.lengthAt(batch[place - 1]) > this.lengthAt(node); place--) {
          batch[place] = batch[place - 1];
        }
        batch[place] = node;
        continue;
      }
      const first = tree.firstChildOf(node);
      for (let child = 0, count = tree.boundChildren(node); child < count; child++) {
        if (tree.bounds[child] <= highest) open.push(first + child, tree.bounds[child]);
      }
    }
    return batch;
  }

  private lengthAt(node: number): number {
    const index = this.tree.order[node];
    return this.set.offsets[index + 1] - this.set.offsets[index];
  }

  private measure(track: number, batch: readonly number[]): void {
    const { instance } = this;
    const before = instance.exports.mark();
    for (let place = 0; place < batch.length; place++) {
      const node = batch[place];
      const other = this.tracks?.[node] ?? instance.load(this.set, this.tree.order[node]);
      instance.words[this.list / 4 + place] = other;
    }
    instance.measure(track, this.list, batch.length, this.results);
    instance.exports.release(before);
  }
}
