// Measures every cluster of a tree. Going up, a merge adds the distances across it to each item's
// sum, so every distance is read once and the whole tree takes O(n²).
import { type ClusterTree, condensedIndex, type DistanceMatrix } from "@trajkit/geometry";
import { checkMatrix, checkTree } from "@trajkit/geometry/internal";
import { type ClusterCriteria, placed, spreadOf } from "./criteria.js";

/** An item or a merge of a tree. */
export interface TreeNode extends ClusterCriteria {
  /** Ward's distance between its two parts, whatever linkage made the tree. */
  readonly separation: number;
}

interface Cluster {
  /** Rising. */
  readonly members: Int32Array;
  /** Each member's sum of distances to the others. */
  readonly sums: Float64Array;
  /** The sum of the squared distances of all pairs. */
  squares: number;
}

/** Checks both, and returns the items and then the merges, as the tree numbers them. */
export function measureNodes(matrix: DistanceMatrix, tree: ClusterTree): TreeNode[] {
  checkMatrix(matrix);
  checkTree(tree);
  const { size, merges } = tree;
  if (size !== matrix.size) {
    throw new RangeError(`The tree has ${size} items, but the matrix has ${matrix.size}.`);
  }
  const open = new Map<number, Cluster>();
  const take = (node: number): Cluster => {
    const cluster = open.get(node);
    open.delete(node);
    return cluster ?? { members: Int32Array.of(node), sums: new Float64Array(1), squares: 0 };
  };
  const spreads = Array.from({ length: size }, (_, exemplar) => ({
    size: 1,
    exemplar,
    withinLike: 0,
  }));
  const separations = new Float64Array(2 * size);
  for (let row = 0; row < size - 1; row++) {
    const a = take(merges[4 * row]);
    const b = take(merges[4 * row + 1]);
    const both = joined(matrix, a, b);
    open.set(size + row, both);
    spreads.push(spreadOf(both.members, both.sums));
    separations[size + row] = Math.sqrt(2 * Math.max(scatter(both) - scatter(a) - scatter(b), 0));
  }
  return spreads.map((spread, node) => ({
    ...placed(matrix, spread, spreads[spreads.length - 1].exemplar),
    separation: separations[node],
  }));
}

/** What `measure` gives for the tree's cuts into 1, 2, … `count` clusters. */
export function eachLevel<Result>(
  { size, merges }: ClusterTree,
  nodes: readonly TreeNode[],
  count: number,
  measure: (clusters: readonly TreeNode[]) => Result,
): Result[] {
  const level = nodes.slice(-1);
  return Array.from({ length: Math.min(count, size) }, (_, splits) => {
    if (splits > 0) {
      const row = size - 1 - splits;
      level[level.indexOf(nodes[size + row])] = nodes[merges[4 * row]];
      level.push(nodes[merges[4 * row + 1]]);
    }
    return measure(level);
  });
}

function scatter({ squares, members }: Cluster): number {
  return squares / members.length;
}

/** Merges two sorted clusters. Each item meets the later ones of the other side, along its row. */
function joined(matrix: DistanceMatrix, a: Cluster, b: Cluster): Cluster {
  const members = new Int32Array(a.members.length + b.members.length);
  const sums = new Float64Array(members.length);
  const both = { members, sums, squares: a.squares + b.squares };
  for (let i = 0, j = 0, at = 0; at < members.length; at++) {
    if (j === b.members.length || (i < a.members.length && a.members[i] < b.members[j])) {
      members[at] = a.members[i];
      sums[at] = a.sums[i++];
      meet(matrix, both, at, b, j);
    } else {
      members[at] = b.members[j];
      sums[at] = b.sums[j++];
      meet(matrix, both, at, a, i);
    }
  }
  return both;
}

/** Adds the distances from the member of `both` at `place` to those of `other` from `start` on. */
function meet(
  matrix: DistanceMatrix,
  both: Cluster,
  place: number,
  other: Cluster,
  start: number,
): void {
  const { members, sums } = other;
  const { values } = matrix;
  const row = condensedIndex(matrix.size, both.members[place], 0);
  let sum = 0;
  let squares = 0;
  for (let at = start; at < members.length; at++) {
    const distance = values[row + members[at]];
    sums[at] += distance;
    sum += distance;
    squares += distance * distance;
  }
  both.sums[place] += sum;
  both.squares += squares;
}
