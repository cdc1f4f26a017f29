import { type ClusterTree, InputError } from "@trajkit/geometry";
import {
  checkInteger,
  checkNotNegative,
  checkOptions,
  checkTree,
} from "@trajkit/geometry/internal";
import { indices } from "../arrays.js";
import { numberClusters } from "../labels.js";

/** Where to cut a tree: give one of the two. */
export type CutOptions =
  | {
      /** Gives exactly this many clusters: among merges of equal height, later rows are undone first. */
      readonly clusters: number;
      readonly height?: undefined;
    }
  | {
      /** Keeps the merges at or below this height. */
      readonly height: number;
      readonly clusters?: undefined;
    };

/** The clusters of a tree at one level, numbered in the order of their first items. */
export function cut(tree: ClusterTree, options: CutOptions): Int32Array {
  checkOptions(options, ["clusters", "height"]);
  checkTree(tree);
  const { size, merges } = tree;
  const kept = rowsKept(tree, options);
  const roots = indices(size + kept);
  for (let row = kept - 1; row >= 0; row--) {
    roots[merges[4 * row]] = roots[size + row];
    roots[merges[4 * row + 1]] = roots[size + row];
  }
  return numberClusters(roots.slice(0, size));
}

function rowsKept({ size, merges }: ClusterTree, options: CutOptions): number {
  if ((options?.clusters === undefined) === (options?.height === undefined)) {
    const code = options?.height === undefined ? "missing-option" : "invalid-option";
    throw new InputError(code, "Cut a tree by either `clusters` or `height`.");
  }
  if (options.height === undefined)
    return size - checkInteger("clusters", options.clusters, 1, size);
  const height = checkNotNegative("height", options.height);
  let rows = 0;
  while (rows < size - 1 && merges[4 * rows + 2] <= height) rows++;
  return rows;
}
