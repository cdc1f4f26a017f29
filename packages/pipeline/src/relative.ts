// Distances in proportion to the trips' size, so that one rule serves a walk and a voyage.
import {
  type DistanceMatrix,
  subset,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { extentOf } from "@trajkit/geometry/internal";
import type { Neighbour } from "@trajkit/pairwise";
import type { Comparer } from "./comparer.js";

/** A trip this near to a cluster, as a share of the extent, fits it however tight the cluster is. */
export const MIN_REACH = 0.1;
/** How many of its nearest references are tried for a trip that the nearest does not fit. */
const CANDIDATES = 8;

/** How far each trajectory gets from its first point. */
export function extentsOf(set: TrajectorySet): Float64Array {
  const extent = extentOf(set);
  return new Float64Array(trajectoryCount(set)).map((_, index) => extent(index));
}

/** A distance over the geometric mean of two extents. A trip that never moves resembles nothing. */
export function relativeDistance(distance: number, first: number, second: number): number {
  const extent = Math.sqrt(first * second);
  return extent > 0 ? distance / extent : Infinity;
}

/** A relative distance r as r / (1 + r), which keeps the order and is finite. */
export function outlierScoreOf(relative: number): number {
  return 1 / (1 + 1 / relative);
}

/** Each trajectory's relative distance to the other that is most like it. */
export function relativeNeighbourDistances(
  { size, values }: DistanceMatrix,
  extents: Float64Array,
): Float64Array {
  const least = new Float64Array(size).fill(Infinity);
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const relative = relativeDistance(values[at++], extents[i], extents[j]);
      if (relative < least[i]) least[i] = relative;
      if (relative < least[j]) least[j] = relative;
    }
  }
  return least;
}

/** The relative distances, up to 1: beyond that, trips are simply unlike. */
export function relativeMatrix(
  { size, values }: DistanceMatrix,
  extents: Float64Array,
): DistanceMatrix {
  const relative = new Float64Array(values.length);
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, at++)
      relative[at] = Math.min(relativeDistance(values[at], extents[i], extents[j]), 1);
  }
  return { size, values: relative };
}

/**
 * Turns each query's nearest reference into the one that is most like it, with a relative distance.
 * They differ when a short trip happens to lie on a long one's path.
 */
export async function mostAlike(
  queries: TrajectorySet,
  references: TrajectorySet,
  nearest: readonly Neighbour[][],
  comparer: Comparer,
): Promise<Neighbour[][]> {
  const [own, theirs] = [extentsOf(queries), extentsOf(references)];
  const best = (candidates: readonly Neighbour[], query: number): Neighbour[] => [
    candidates
      .map(({ index, distance }) => ({
        index,
        distance: relativeDistance(distance, own[query], theirs[index]),
      }))
      .reduce((a, b) => (b.distance < a.distance ? b : a)),
  ];
  const found = nearest.map(best);
  const unsure = [...found.keys()].filter((query) => found[query][0].distance > MIN_REACH);
  const more = await comparer.neighbours(subset(queries, unsure), references, CANDIDATES);
  for (const [k, query] of unsure.entries()) found[query] = best(more[k], query);
  return found;
}
