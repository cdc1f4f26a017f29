import { type Distance, subset, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { crossDistances, type NearestOptions, type Neighbour, nearest } from "@trajkit/pairwise";
import type { SettledDistance } from "../distance.js";

/** The nearest trips of each query. A user's own function has no bounds, so it measures them all. */
export async function searchTrips(
  queries: TrajectorySet,
  { distance, set, settings }: SettledDistance,
  options: NearestOptions,
): Promise<Neighbour[][]> {
  if (distance.kernel)
    return nearest(queries, set, distance as Distance, { ...settings, ...options });
  const { k, radius = Infinity, signal, onProgress } = options;
  const count = trajectoryCount(queries);
  const found: Neighbour[][] = [];
  for (let query = 0; query < count; query++) {
    const row = await crossDistances(subset(queries, [query]), set, distance as Distance, {
      signal,
    });
    found.push(
      Array.from(row.values, (distance, index) => ({ index, distance }))
        .filter(({ distance }) => distance <= radius)
        .sort((a, b) => a.distance - b.distance)
        .slice(0, k),
    );
    onProgress?.(query + 1, count);
  }
  return found;
}

/** A trip of the input, and its distance to a query. */
export interface Match extends Neighbour {
  readonly query: number;
}
