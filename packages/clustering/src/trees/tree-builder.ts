import type { ClusterTree } from "@trajkit/geometry";
import { indices, orderByKey } from "../arrays.js";
import { DisjointSets } from "../labels.js";

/** Collects the merges of a hierarchy in any order, each given by one item from either side. */
export class TreeBuilder {
  private readonly ends: Int32Array;
  private readonly heights: Float64Array;
  count = 0;

  constructor(private readonly size: number) {
    this.heights = new Float64Array(Math.max(size - 1, 0));
    this.ends = new Int32Array(2 * this.heights.length);
  }

  add(a: number, b: number, height: number): void {
    this.ends[2 * this.count] = a;
    this.ends[2 * this.count + 1] = b;
    // Adding zero gives -0 the bits of 0.
    this.heights[this.count++] = height + 0;
  }

  /** The tree in SciPy's layout. Merges of equal height keep the order in which they were added. */
  tree(): ClusterTree {
    const { size, ends, heights } = this;
    const order = risingOrder(heights);
    const sets = new DisjointSets(size);
    const nodes = indices(size);
    const merges = new Float64Array(4 * order.length);
    for (let row = 0; row < order.length; row++) {
      const a = sets.find(ends[2 * order[row]]);
      const b = sets.find(ends[2 * order[row] + 1]);
      const root = sets.union(a, b);
      merges[4 * row] = Math.min(nodes[a], nodes[b]);
      merges[4 * row + 1] = Math.max(nodes[a], nodes[b]);
      merges[4 * row + 2] = heights[order[row]];
      merges[4 * row + 3] = sets.sizes[root];
      nodes[root] = size + row;
    }
    return { size, merges };
  }
}

/** Radix sort by the low and then the high 32 bits, which rise as heights of 0 or more do. */
function risingOrder(heights: Float64Array): Int32Array {
  const words = new Uint32Array(heights.buffer);
  const keys = new Uint32Array(heights.length);
  for (let at = 0; at < keys.length; at++) keys[at] = words[2 * at];
  const byLow = orderByKey(keys);
  for (let at = 0; at < keys.length; at++) keys[at] = words[2 * byLow[at] + 1];
  const order = orderByKey(keys);
  for (let at = 0; at < keys.length; at++) order[at] = byLow[order[at]];
  return order;
}
