// DBSCAN and HDBSCAN on a distance matrix, each in O(n²) time.
import { type DistanceMatrix, distanceAt } from "@trajkit/geometry";
import { checkMatrix, checkOptions, neighbourDistances, rowTail } from "@trajkit/geometry/internal";
import { indices } from "../arrays.js";
import { singleLinkage } from "../trees/single.js";
import { type DbscanOptions, growClusters, type Neighbourhoods } from "./dbscan.js";
import { type HdbscanOptions, stableClusters } from "./hdbscan.js";

/** Clusters of items that are linked through dense neighbourhoods. The others are noise, -1. */
export function dbscan(matrix: DistanceMatrix, options: DbscanOptions): Int32Array {
  checkOptions(options, ["radius", "minPoints", "signal"]);
  checkMatrix(matrix);
  return growClusters(matrix.size, options, (radius, minPoints) =>
    neighbourhoodsOf(matrix, radius, minPoints),
  );
}

/** The clusters that last longest as DBSCAN's radius shrinks. The other items are noise, -1. */
export function hdbscan(matrix: DistanceMatrix, options: HdbscanOptions = {}): Int32Array {
  checkOptions(options, ["minClusterSize", "minPoints", "signal"]);
  checkMatrix(matrix);
  return stableClusters(matrix.size, options, (minPoints) =>
    singleLinkage(matrix, options.signal, neighbourDistances(matrix, minPoints - 1)),
  );
}

function neighbourhoodsOf(
  matrix: DistanceMatrix,
  radius: number,
  minPoints: number,
): Neighbourhoods {
  const counts = new Int32Array(matrix.size).fill(1);
  for (let i = 0; i < matrix.size; i++) countNear(i, rowTail(matrix, i), radius, counts);
  const free = indices(matrix.size);
  let freeCount = matrix.size;
  return {
    isCore: (item) => counts[item] >= minPoints,
    take(item, found) {
      let kept = 0;
      for (let at = 0; at < freeCount; at++) {
        if (distanceAt(matrix, item, free[at]) <= radius) found.push(free[at]);
        else free[kept++] = free[at];
      }
      freeCount = kept;
    },
  };
}

function countNear(item: number, tail: Float64Array, radius: number, counts: Int32Array): void {
  let count = 0;
  for (let at = 0; at < tail.length; at++) {
    const near = +(tail[at] <= radius);
    count += near;
    counts[item + 1 + at] += near;
  }
  counts[item] += count;
}
