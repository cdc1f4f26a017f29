import {
  type Distance,
  type DistanceFunction,
  type DistanceMatrix,
  type OptionsArgument,
  pairCount,
  type SpaceOptions,
  type Trajectories,
} from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import { condensedJob } from "./condensed.js";
import type { MatrixOptions } from "./options.js";
import { allocateResults } from "./results.js";

/**
 * The distances between all pairs of trajectories, in SciPy's condensed order. It takes 4n² bytes;
 * a matrix that does not fit is refused before any work.
 */
export function distanceMatrix<Options extends SpaceOptions>(
  trajectories: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & MatrixOptions>
): Promise<DistanceMatrix>;
/** The same with your own symmetric function, over items of any type. It is given the options too. */
export function distanceMatrix<Item, Options = unknown>(
  items: readonly Item[],
  distance: DistanceFunction<Item, Options>,
  ...options: OptionsArgument<NoInfer<NonNullable<Options>> & MatrixOptions>
): Promise<DistanceMatrix>;
export async function distanceMatrix(
  items: unknown,
  distance: unknown,
  options: MatrixOptions = {},
): Promise<DistanceMatrix> {
  const { size, run } = condensedJob(items, distance, options);
  const values = allocateResults(
    pairCount(size),
    `A matrix of ${groupDigits(size)} items`,
    "Cluster a sample with clusterTrajectories, or write the matrix in pieces with streamMatrix.",
  );
  await run(0, (tile, part) => values.set(part, tile.start));
  return { size, values };
}
