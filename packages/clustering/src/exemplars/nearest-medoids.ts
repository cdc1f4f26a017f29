import { type DistanceMatrix, distanceAt } from "@trajkit/geometry";
import { rowTail } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";

/** The distances from one item to all. */
export function readRow(matrix: DistanceMatrix, item: number): Float64Array {
  const { size, values } = matrix;
  const row = new Float64Array(size);
  for (let j = 0, at = item - 1; j < item; at += size - j - 2, j++) row[j] = values[at];
  row.set(rowTail(matrix, item), item + 1);
  return row;
}

/** Each item's nearest and second nearest medoid, kept up to date as medoids are replaced. */
export class NearestMedoids {
  /** Indices into `medoids`. */
  readonly first: Int32Array;
  private readonly second: Int32Array;
  readonly toFirst: Float64Array;
  /** Infinity when there is one medoid. */
  readonly toSecond: Float64Array;
  readonly medoids: number[] = [];

  constructor(
    readonly matrix: DistanceMatrix,
    medoids: Iterable<number> = [],
  ) {
    this.first = new Int32Array(matrix.size).fill(-1);
    this.second = new Int32Array(matrix.size).fill(-1);
    this.toFirst = new Float64Array(matrix.size).fill(Infinity);
    this.toSecond = new Float64Array(matrix.size).fill(Infinity);
    for (const medoid of medoids) this.set(this.medoids.length, medoid, readRow(matrix, medoid));
  }

  /** Makes `item`, whose distances are `row`, the medoid at `slot`: a new slot or an occupied one. */
  set(slot: number, item: number, row: Float64Array): void {
    this.medoids[slot] = item;
    for (let other = 0; other < row.length; other++) {
      if (this.first[other] === slot || this.second[other] === slot) this.reassign(other);
      else this.consider(other, slot, row[other]);
    }
  }

  /** The sum of the distances to the nearest medoids. */
  loss(): number {
    let loss = 0;
    for (let item = 0; item < this.toFirst.length; item++) loss += this.toFirst[item];
    return loss;
  }

  /** For each medoid, the rise in loss if it were removed. */
  removalLosses(): Float64Array {
    const losses = new Float64Array(this.medoids.length);
    for (let item = 0; item < this.first.length; item++) {
      losses[this.first[item]] += this.toSecond[item] - this.toFirst[item];
    }
    return losses;
  }

  /** The labels, and the medoid of each cluster. A medoid is in its own cluster, even among duplicates. */
  clusters(): { labels: Int32Array; medoids: Int32Array } {
    const labels = this.first.slice();
    for (const [slot, medoid] of this.medoids.entries()) labels[medoid] = slot;
    numberClusters(labels);
    const medoids = new Int32Array(this.medoids.length);
    for (const medoid of this.medoids) medoids[labels[medoid]] = medoid;
    return { labels, medoids };
  }

  private consider(item: number, slot: number, distance: number): void {
    if (distance >= this.toSecond[item]) return;
    if (distance < this.toFirst[item]) {
      this.second[item] = this.first[item];
      this.toSecond[item] = this.toFirst[item];
      this.first[item] = slot;
      this.toFirst[item] = distance;
    } else {
      this.second[item] = slot;
      this.toSecond[item] = distance;
    }
  }

  private reassign(item: number): void {
    this.toFirst[item] = Infinity;
    this.toSecond[item] = Infinity;
    for (let slot = 0; slot < this.medoids.length; slot++) {
      this.consider(item, slot, distanceAt(this.matrix, this.medoids[slot], item));
    }
  }
}
