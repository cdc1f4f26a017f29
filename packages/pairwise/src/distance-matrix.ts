import type {
  Distance,
  DistanceFunction,
  DistanceMatrix,
  OptionsArgument,
  SpaceOptions,
  Trajectories,
} from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import type { MatrixOptions } from "./options.js";
import { fillTable } from "./results.js";
import { tableOf } from "./table.js";

/**
 * The distances between all pairs of trajectories, in SciPy's condensed order. It takes 4n² bytes;
 * a matrix that does not fit is refused before any work.
 */
export function distanceMatrix<Options extends SpaceOptions>(
  trajectories: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & MatrixOptions>
): Promise<DistanceMatrix>;
/** The same with your own symmetric function, over items of any type. It is given its options too. */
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
  const table = tableOf([items], distance, options);
  const size = table.grid.rows;
  const what = `A matrix of ${groupDigits(size)} items`;
  const remedy =
    "Cluster a sample with clusterTrajectories, or write the matrix in pieces with streamMatrix.";
  return { size, values: await fillTable(table, what, remedy) };
}
