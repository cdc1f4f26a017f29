// The minimum spanning tree of points under mutual reachability, by Borůvka's algorithm on a k-d tree.
// About O(n log n) in few dimensions. Distances are squared until they enter the tree.
import type { ClusterTree } from "@trajkit/geometry";
import { DisjointSets } from "../labels.js";
import type { Signal } from "../signal.js";
import { TreeBuilder } from "../trees/tree-builder.js";
import { coreDistances } from "./core-distances.js";
import { type KdTree, ROOT } from "./kd-tree.js";

/** The single-linkage tree of max(distance, the core distances of both ends), over input indices. */
export function reachabilityTree(tree: KdTree, minPoints: number, signal?: Signal): ClusterTree {
  const forest = new Forest(tree, coreDistances(tree, minPoints, signal));
  const builder = new TreeBuilder(tree.count);
  while (builder.count < tree.count - 1) {
    signal?.throwIfAborted();
    forest.joinNearest(builder);
  }
  return builder.tree();
}

const MIXED = -1;

/** The components of the spanning tree so far. */
class Forest {
  private readonly sets: DisjointSets;
  private readonly componentOf: Int32Array;
  /** The component that holds all of a node's points, or MIXED. */
  private readonly nodeComponents: Int32Array;
  private readonly minCores: Float64Array;
  /** A lower bound on a point's edges to other components. `targets` has one that attains it, or -1. */
  private readonly bounds: Float64Array;
  private readonly targets: Int32Array;
  /** For each component, the point with its lightest outgoing edge so far, and that weight. */
  private readonly bestPoints: Int32Array;
  private readonly bestWeights: Float64Array;

  constructor(
    private readonly tree: KdTree,
    private readonly cores: Float64Array,
  ) {
    const { count, children, starts, ends } = tree;
    this.sets = new DisjointSets(count);
    this.componentOf = new Int32Array(count);
    this.nodeComponents = new Int32Array(children.length);
    this.bounds = cores.slice();
    this.targets = new Int32Array(count).fill(-1);
    this.bestPoints = new Int32Array(count);
    this.bestWeights = new Float64Array(count);
    this.minCores = new Float64Array(children.length).fill(Infinity);
    for (let node = children.length - 1; node >= ROOT; node--) {
      const child = children[node];
      const [values, start, end] = child
        ? [this.minCores, child, child + 2]
        : [cores, starts[node], ends[node]];
      for (let at = start; at < end; at++) {
        this.minCores[node] = Math.min(this.minCores[node], values[at]);
      }
    }
  }

  /** Joins every component to its nearest. */
  joinNearest(builder: TreeBuilder): void {
    const { tree, sets, componentOf, bounds, targets, bestPoints, bestWeights } = this;
    this.markComponents();
    bestWeights.fill(Infinity);
    // What earlier rounds found bounds this round's searches.
    for (let point = 0; point < tree.count; point++) {
      if (targets[point] < 0) continue;
      if (componentOf[targets[point]] === componentOf[point]) targets[point] = -1;
      else if (bounds[point] < bestWeights[componentOf[point]]) this.setBest(point);
    }
    for (let point = 0; point < tree.count; point++) {
      if (bounds[point] < bestWeights[componentOf[point]]) this.searchFrom(point);
    }
    for (let component = 0; component < tree.count; component++) {
      if (componentOf[component] !== component) continue;
      const from = bestPoints[component];
      if (sets.find(from) === sets.find(targets[from])) continue;
      sets.union(from, targets[from]);
      builder.add(tree.items[from], tree.items[targets[from]], Math.sqrt(bounds[from]));
    }
  }

  private markComponents(): void {
    const { componentOf, nodeComponents } = this;
    const { count, children, starts, ends } = this.tree;
    for (let point = 0; point < count; point++) componentOf[point] = this.sets.find(point);
    for (let node = children.length - 1; node >= ROOT; node--) {
      const child = children[node];
      const components = child ? nodeComponents : componentOf;
      const end = child ? child + 2 : ends[node];
      let at = child || starts[node];
      const component = components[at];
      while (at < end && components[at] === component) at++;
      nodeComponents[node] = at === end ? component : MIXED;
    }
  }

  private setBest(point: number): void {
    this.bestPoints[this.componentOf[point]] = point;
    this.bestWeights[this.componentOf[point]] = this.bounds[point];
  }

  private searchFrom(point: number): void {
    const { tree, bestWeights, bounds } = this;
    const component = this.componentOf[point];
    let node = tree.leafOf[point];
    this.search(point, component, node);
    for (; node > ROOT && bounds[point] < bestWeights[component]; node = tree.parents[node]) {
      this.search(point, component, node ^ 1);
    }
    bounds[point] = bestWeights[component];
  }

  private search(point: number, component: number, node: number): void {
    const { tree, cores, componentOf, bestWeights } = this;
    let min = bestWeights[component];
    if (this.nodeComponents[node] === component || this.minCores[node] >= min) return;
    if (this.bounds[point] >= min || tree.toBox(point, node) >= min) return;
    const child = tree.children[node];
    if (child > 0) {
      const nearer = child + +(tree.toBox(point, child + 1) < tree.toBox(point, child));
      this.search(point, component, nearer);
      this.search(point, component, nearer ^ 1);
      return;
    }
    for (let other = tree.starts[node], end = tree.ends[node]; other < end; other++) {
      if (componentOf[other] === component || cores[other] >= min) continue;
      const distance = tree.between(point, other);
      if (distance >= min) continue;
      min = Math.max(distance, cores[other], cores[point]);
      bestWeights[component] = min;
      this.bestPoints[component] = point;
      this.targets[point] = other;
      if (min === cores[point]) return;
    }
  }
}
