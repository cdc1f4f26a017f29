// DBSCAN and HDBSCAN on a k-d tree: about O(n log n) in few dimensions, and O(n) memory.
import type { OptionSpec, OptionSpecs } from "@trajkit/geometry";
import {
  type PointMethodOptions,
  type Points,
  pointCloud,
  selectPoints,
  type WeightedOptions,
} from "../points/input.js";
import { chordOf, embed } from "../points/projection.js";
import { SIZE_OPTIONS } from "../points/small-clusters.js";
import { type DbscanOptions, growClusters, type Neighbourhoods } from "./dbscan.js";
import { type HdbscanOptions, stableClusters } from "./hdbscan.js";
import { KdTree, ROOT } from "./kd-tree.js";
import { reachabilityTree } from "./reachability.js";

const SUM_TOLERANCE = 1e-12;

const minPoints: OptionSpec = {
  kind: "integer",
  min: 1,
  help: "points that make a neighbourhood dense",
};

export const DBSCAN_OPTIONS: OptionSpecs = {
  radius: { kind: "length", required: true, help: "the reach of a neighbourhood" },
  minPoints,
};

export const HDBSCAN_OPTIONS: OptionSpecs = { ...SIZE_OPTIONS, minPoints };

/**
 * Clusters of points that are linked through dense neighbourhoods. The others are noise, -1.
 * For lon/lat points, `radius` is in metres. With `weights`, `minPoints` is the weight that a
 * neighbourhood needs, as in scikit-learn.
 */
export function dbscan(points: Points, options: DbscanOptions & WeightedOptions): Int32Array {
  const cloud = pointCloud(points, options, [...Object.keys(DBSCAN_OPTIONS), "weights"]);
  return growClusters(cloud.count, options, (radius, minPoints) => {
    const straight = cloud.space === "sphere" ? chordOf(radius) : radius;
    const tree = new KdTree(embed(cloud));
    const weights = cloud.weights && selectPoints(cloud, tree.items).weights;
    return new TreeNeighbourhoods(tree, largestSquare(straight), minPoints, weights);
  });
}

/** The clusters that last longest as DBSCAN's radius shrinks. The other points are noise, -1. */
export function hdbscan(
  points: Points,
  options: HdbscanOptions & PointMethodOptions = {},
): Int32Array {
  const cloud = pointCloud(points, options, Object.keys(HDBSCAN_OPTIONS));
  return stableClusters(cloud.count, options, (minPoints) =>
    reachabilityTree(new KdTree(embed(cloud)), minPoints, options.signal),
  );
}

/** The square, rounded up where its root still rounds to `radius`: √3 must reach a cube's corner. */
function largestSquare(radius: number): number {
  const above = radius * radius * (1 + 0.75 * Number.EPSILON);
  return Math.sqrt(above) <= radius ? above : radius * radius;
}

/** Searches skip nodes whose points are all taken, so a wide radius costs no more than a narrow one. */
class TreeNeighbourhoods implements Neighbourhoods {
  private readonly pointOf: Int32Array;
  private readonly isTaken: Uint8Array;
  /** The number of points in each node that are not taken. */
  private readonly free: Int32Array;

  constructor(
    private readonly tree: KdTree,
    private readonly squaredRadius: number,
    private readonly minPoints: number,
    /** In the tree's order. */
    private readonly weights?: Float64Array,
  ) {
    this.pointOf = new Int32Array(tree.count);
    for (let point = 0; point < tree.count; point++) this.pointOf[tree.items[point]] = point;
    this.isTaken = new Uint8Array(tree.count);
    this.free = Int32Array.from(tree.ends.map((end, node) => end - tree.starts[node]));
  }

  isCore(item: number): boolean {
    const { tree } = this;
    const point = this.pointOf[item];
    let node = tree.leafOf[point];
    // Fifty weights of 0.1 must make 5, however their sum is rounded.
    let missing = this.countDown(point, node, this.minPoints * (1 - SUM_TOLERANCE));
    for (; node > ROOT && missing > 0; node = tree.parents[node]) {
      if (tree.toBox(point, node ^ 1) <= this.squaredRadius)
        missing = this.countDown(point, node ^ 1, missing);
    }
    return missing <= 0;
  }

  take(item: number, found: number[]): void {
    const { tree, free } = this;
    const point = this.pointOf[item];
    const before = found.length;
    let node = tree.leafOf[point];
    if (free[node] > 0) this.takeFrom(point, node, found);
    for (; node > ROOT; node = tree.parents[node]) {
      if (this.hasFreeNear(point, node ^ 1)) this.takeFrom(point, node ^ 1, found);
      free[tree.parents[node]] -= found.length - before;
    }
  }

  private hasFreeNear(point: number, node: number): boolean {
    return this.free[node] > 0 && this.tree.toBox(point, node) <= this.squaredRadius;
  }

  /** Takes the point's neighbours in a node off `missing`, and stops early at none. */
  private countDown(point: number, node: number, missing: number): number {
    const { tree, squaredRadius, weights } = this;
    const first = tree.children[node];
    let left = missing;
    if (first === 0) {
      for (let other = tree.starts[node], end = tree.ends[node]; other < end; other++) {
        left -= +(tree.between(point, other) <= squaredRadius) * (weights ? weights[other] : 1);
      }
      return left;
    }
    for (let child = first; child < first + 2 && left > 0; child++) {
      if (tree.toBox(point, child) <= squaredRadius) left = this.countDown(point, child, left);
    }
    return left;
  }

  private takeFrom(point: number, node: number, found: number[]): void {
    const { tree, isTaken } = this;
    const child = tree.children[node];
    const before = found.length;
    if (child > 0) {
      if (this.hasFreeNear(point, child)) this.takeFrom(point, child, found);
      if (this.hasFreeNear(point, child + 1)) this.takeFrom(point, child + 1, found);
    } else {
      for (let other = tree.starts[node], end = tree.ends[node]; other < end; other++) {
        if (isTaken[other] || tree.between(point, other) > this.squaredRadius) continue;
        isTaken[other] = 1;
        found.push(tree.items[other]);
      }
    }
    this.free[node] -= found.length - before;
  }
}
