// Agglomeration by the nearest-neighbour chain (Murtagh 1983), in O(n²) time.
// A cluster gets a full row of distances when the chain first reaches it, and a merge frees a row.
// The chain stays in one region at a time, so few rows are in use at once.
import { condensedIndex } from "@trajkit/geometry";
import { indices } from "../arrays.js";
import { type Agglomeration, type ClusterMatrix, lanceWilliams } from "./agglomeration.js";

/** Merges the clusters of a matrix until one is left. */
export function mergeByChain(clusters: Agglomeration, matrix: ClusterMatrix): void {
  const cache = new RowCache(clusters, matrix);
  const inChain = new Uint8Array(matrix.size);
  const chain: number[] = [];
  let top = 0;
  for (let left = matrix.size; left > 1; ) {
    const nearest = cache.nearestTo(top);
    const previous = chain.at(-1) ?? -1;
    const row = cache.rows[top];
    // Only a tie or rounding can lead back into the chain, and then its end is as near.
    if (previous < 0 || (row[nearest] < row[previous] && !inChain[nearest])) {
      chain.push(top);
      inChain[top] = 1;
      top = nearest;
      continue;
    }
    const kept = Math.min(top, previous);
    cache.merge(kept, Math.max(top, previous));
    left--;
    chain.pop();
    inChain[previous] = 0;
    top = chain.pop() ?? kept;
    inChain[top] = 0;
  }
}

/** A sorted set of indices that only shrinks. */
class SortedSet {
  readonly members: Int32Array;
  length: number;

  constructor(size: number) {
    this.members = indices(size);
    this.length = size;
  }

  /** Returns the rank that it had. */
  remove(member: number): number {
    const at = this.members.indexOf(member);
    this.members.copyWithin(at, at + 1, this.length--);
    return at;
  }
}

/** The current distances between clusters, which keep their indices in the matrix. */
class RowCache {
  /** The distances from a cluster to the others, and Infinity to itself. */
  readonly rows: Float64Array[];
  private readonly spareRows: Float64Array[] = [];
  private readonly withRow: number[] = [];
  private readonly withoutRow: SortedSet;
  private readonly all: SortedSet;
  private readonly sizes: Float64Array;

  constructor(
    private readonly clusters: Agglomeration,
    private readonly matrix: ClusterMatrix,
  ) {
    this.rows = new Array(matrix.size).fill(undefined);
    this.withoutRow = new SortedSet(matrix.size);
    this.all = new SortedSet(matrix.size);
    this.sizes = Float64Array.from(matrix.firstItems, (item) => clusters.sizes[item]);
  }

  /** The first of the nearest clusters. */
  nearestTo(cluster: number): number {
    const row = this.rows[cluster] ?? this.readRow(cluster);
    const { members, length } = this.all;
    let nearest = cluster;
    let min = Infinity;
    for (let at = 0; at < length; at++) {
      if (row[members[at]] < min) {
        nearest = members[at];
        min = row[nearest];
      }
    }
    return nearest;
  }

  /** Merges `b` into `a`. */
  merge(a: number, b: number): void {
    const { rows, withRow } = this;
    const { firstItems } = this.matrix;
    const distance = rows[a][b];
    this.all.remove(b);
    this.updateRow(a, b);
    this.clusters.merge(firstItems[a], firstItems[b], distance);
    this.sizes[a] += this.sizes[b];
    this.spareRows.push(rows[b]);
    withRow.splice(withRow.indexOf(b), 1);
    rows[a][a] = Infinity;
    for (const other of withRow) rows[other][a] = rows[a][other];
  }

  private updateRow(a: number, b: number): void {
    const { sizes } = this;
    const { linkage } = this.clusters;
    const { members, length } = this.all;
    const rowA = this.rows[a];
    const rowB = this.rows[b];
    const between = rowA[b];
    for (let at = 0; at < length; at++) {
      const c = members[at];
      rowA[c] = lanceWilliams(linkage, sizes[a], sizes[b], sizes[c], rowA[c], rowB[c], between);
    }
  }

  private readRow(cluster: number): Float64Array {
    const { size, values } = this.matrix;
    const row = this.spareRows.pop() ?? new Float64Array(size);
    const before = this.withoutRow.remove(cluster);
    const { members, length } = this.withoutRow;
    for (let at = 0; at < before; at++) {
      row[members[at]] = values[condensedIndex(size, members[at], cluster)];
    }
    const start = condensedIndex(size, cluster, 0);
    for (let at = before; at < length; at++) row[members[at]] = values[start + members[at]];
    for (const other of this.withRow) row[other] = this.rows[other][cluster];
    row[cluster] = Infinity;
    this.rows[cluster] = row;
    this.withRow.push(cluster);
    return row;
  }
}
