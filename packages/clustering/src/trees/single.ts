// Single linkage by Borůvka's algorithm: join each item to its nearest, contract the matrix to the
// groups that this makes, and repeat. A round at least halves the items, so the whole is O(n²).
import type { ClusterTree, DistanceMatrix } from "@trajkit/geometry";
import { indices } from "../arrays.js";
import { DisjointSets } from "../labels.js";
import type { Signal } from "../signal.js";
import { RowScanner } from "./row-scanner.js";
import { TreeBuilder } from "./tree-builder.js";

/** The single-linkage tree. With `coreDistances`, it is that of the mutual reachability distance. */
export function singleLinkage(
  matrix: DistanceMatrix,
  signal?: Signal,
  coreDistances?: Float64Array,
): ClusterTree {
  const builder = new TreeBuilder(matrix.size);
  let items = indices(matrix.size);
  for (let round = matrix; round.size > 1; ) {
    const scanner = new RowScanner(round, 1, signal);
    const clamp =
      coreDistances && round === matrix
        ? ({ step: "clamp", terms: coreDistances } as const)
        : undefined;
    const { items: nearest, distances } = scanner.neighbours(clamp);
    // Following nearest neighbours ends in a cycle, by edges no longer than any that leave the
    // start. So the item that closes the cycle can represent its group in every later merge.
    const sets = new DisjointSets(round.size);
    const representatives: number[] = [];
    for (let i = 0; i < round.size; i++) {
      if (sets.find(i) === sets.find(nearest[i])) representatives.push(i);
      else builder.add(items[i], items[nearest[i]], distances[i]);
      sets.union(i, nearest[i]);
    }
    const groupAtRoot = new Int32Array(round.size);
    for (const [group, item] of representatives.entries()) groupAtRoot[sets.find(item)] = group;
    const groups = items.map((_, i) => groupAtRoot[sets.find(i)]);
    round = scanner.contract(groups, "foldMin", clamp);
    items = Int32Array.from(representatives, (item) => items[item]);
  }
  return builder.tree();
}
