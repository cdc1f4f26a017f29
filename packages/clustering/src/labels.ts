// Partitions of items: as labels, and as disjoint sets.
import { NOISE } from "@trajkit/geometry";
import { indices } from "./arrays.js";

/** Renumbers clusters from 0 in the order of their first items, in place. Noise stays noise. */
export function numberClusters(labels: Int32Array): Int32Array {
  let largest = NOISE;
  for (let item = 0; item < labels.length; item++) largest = Math.max(largest, labels[item]);
  const numbers = new Int32Array(largest + 1).fill(NOISE);
  for (let item = 0, count = 0; item < labels.length; item++) {
    const label = labels[item];
    if (label === NOISE) continue;
    if (numbers[label] === NOISE) numbers[label] = count++;
    labels[item] = numbers[label];
  }
  return labels;
}

/** Union-find, by size and with path halving. */
export class DisjointSets {
  private readonly parents: Int32Array;
  /** The number of items in each set, at its root. */
  readonly sizes: Int32Array;

  constructor(size: number) {
    this.parents = indices(size);
    this.sizes = new Int32Array(size).fill(1);
  }

  /** The root of the item's set. */
  find(item: number): number {
    const { parents } = this;
    let at = item;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Joins the sets of two items, and returns the root. */
  union(a: number, b: number): number {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return rootA;
    const root = this.sizes[rootA] < this.sizes[rootB] ? rootB : rootA;
    const other = rootA + rootB - root;
    this.parents[other] = root;
    this.sizes[root] += this.sizes[other];
    return root;
  }
}
