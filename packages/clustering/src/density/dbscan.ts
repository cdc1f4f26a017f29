// DBSCAN (Ester, Kriegel, Sander and Xu 1996), on anything that can find an item's neighbours.
import { NOISE } from "@trajkit/geometry";
import { checkInteger, checkNotNegative } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";
import type { SignalOptions } from "../signal.js";

/** Options of `dbscan`. */
export interface DbscanOptions extends SignalOptions {
  /** Items at this distance or nearer are neighbours: scikit-learn's `eps`. */
  readonly radius: number;
  /** An item with this many neighbours, itself included, is a core item. Default 5. */
  readonly minPoints?: number;
}

/** What DBSCAN asks of a matrix or a spatial index. */
export interface Neighbourhoods {
  isCore(item: number): boolean;
  /** Adds to `found` the neighbours of `item`, itself included, that no earlier call has taken. */
  take(item: number, found: number[]): void;
}

/** Grows a cluster from each core item in turn. A border item goes to the first that reaches it. */
export function growClusters(
  size: number,
  options: DbscanOptions,
  search: (radius: number, minPoints: number) => Neighbourhoods,
): Int32Array {
  const neighbourhoods = search(
    checkNotNegative("radius", options?.radius),
    checkInteger("minPoints", options.minPoints ?? 5, 1),
  );
  const labels = new Int32Array(size).fill(NOISE);
  const stack: number[] = [];
  for (let seed = 0; seed < size; seed++) {
    options.signal?.throwIfAborted();
    if (labels[seed] !== NOISE || !neighbourhoods.isCore(seed)) continue;
    neighbourhoods.take(seed, stack);
    for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
      options.signal?.throwIfAborted();
      labels[item] = seed;
      if (neighbourhoods.isCore(item)) neighbourhoods.take(item, stack);
    }
  }
  return numberClusters(labels);
}
