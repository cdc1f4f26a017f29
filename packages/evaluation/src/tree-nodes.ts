// Measures every cluster of a tree. Going up, a merge adds the distances across it to each item's
// sum, so every distance is read once and the whole tree takes O(n²).
import {
  type ClusterTree,
  condensedIndex,
  type DistanceMatrix,
  InputError,
} from "@trajkit/geometry";
import { checkMatrix, checkTree } from "@trajkit/geometry/internal";
import { type ClusterCriteria, type Cohesion, cohesionOf, withBetweenLike } from "./criteria.js";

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
    throw new InputError(
      "invalid-data",
      `The tree has ${size} items, but the matrix has ${matrix.size}.`,
    );
  }
  const roots = new Map<number, Cluster>();
  const removeRoot = (node: number): Cluster => {
    const cluster = roots.get(node);
    roots.delete(node);
    return cluster ?? { members: Int32Array.of(node), sums: new Float64Array(1), squares: 0 };
  };
  const leaf = (exemplar: number): Cohesion => ({ size: 1, exemplar, withinLike: 0 });
  const cohesions = Array.from({ length: size }, (_, item) => leaf(item));
  const separations = new Float64Array(2 * size);
  for (let row = 0; row < size - 1; row++) {
    const a = removeRoot(merges[4 * row]);
    const b = removeRoot(merges[4 * row + 1]);
    const merged = merge(matrix, a, b);
    roots.set(size + row, merged);
    cohesions.push(cohesionOf(merged.members, merged.sums));
    separations[size + row] = Math.sqrt(2 * Math.max(scatter(merged) - scatter(a) - scatter(b), 0));
  }
  return cohesions.map((cohesion, node) => ({
    ...withBetweenLike(matrix, cohesion, cohesions[cohesions.length - 1].exemplar),
    separation: separations[node],
  }));
}

/** What `measure` gives for the tree's cuts into 1, 2, … `count` clusters. */
export function mapCuts<Result>(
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

/** The sum of squared distances to the centroid, if the items had one. */
function scatter({ squares, members }: Cluster): number {
  return squares / members.length;
}

/** Merges two sorted clusters. Each item is summed with the later ones of the other side, along its row. */
function merge(matrix: DistanceMatrix, a: Cluster, b: Cluster): Cluster {
  const members = new Int32Array(a.members.length + b.members.length);
  const sums = new Float64Array(members.length);
  const merged = { members, sums, squares: a.squares + b.squares };
  for (let i = 0, j = 0, at = 0; at < members.length; at++) {
    if (j === b.members.length || (i < a.members.length && a.members[i] < b.members[j])) {
      members[at] = a.members[i];
      sums[at] = a.sums[i++];
      addDistances(matrix, merged, at, b, j);
    } else {
      members[at] = b.members[j];
      sums[at] = b.sums[j++];
      addDistances(matrix, merged, at, a, i);
    }
  }
  return merged;
}

/** Adds the distances from the member of `merged` at `place` to those of `other` from `start` on. */
function addDistances(
  matrix: DistanceMatrix,
  merged: Cluster,
  place: number,
  other: Cluster,
  start: number,
): void {
  const { members, sums } = other;
  const { values } = matrix;
  const row = condensedIndex(matrix.size, merged.members[place], 0);
  let sum = 0;
  let squares = 0;
  for (let at = start; at < members.length; at++) {
    const distance = values[row + members[at]];
    sums[at] += distance;
    sum += distance;
    squares += distance * distance;
  }
  merged.sums[place] += sum;
  merged.squares += squares;
}
