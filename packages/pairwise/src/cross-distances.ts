import type {
  Distance,
  DistanceFunction,
  OptionsArgument,
  SpaceOptions,
  Trajectories,
} from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import type { PairwiseOptions } from "./options.js";
import { fillTable } from "./results.js";
import { tableOf } from "./table.js";

/** The distances from each of `rows` items to each of `columns` items. */
export interface CrossDistances {
  readonly rows: number;
  readonly columns: number;
  /** Row after row: from `i` to `j` is `values[i * columns + j]`. */
  readonly values: Float64Array;
}

/** The distance from each trajectory of `from` to each of `to`. Directed distances work here. */
export function crossDistances<Options extends SpaceOptions>(
  from: Trajectories,
  to: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & PairwiseOptions>
): Promise<CrossDistances>;
/** The same with your own function, over items of any type. It is given its options too. */
export function crossDistances<Item, Options = unknown>(
  from: readonly Item[],
  to: readonly Item[],
  distance: DistanceFunction<Item, Options>,
  ...options: OptionsArgument<NoInfer<NonNullable<Options>> & PairwiseOptions>
): Promise<CrossDistances>;
export async function crossDistances(
  from: unknown,
  to: unknown,
  distance: unknown,
  options: PairwiseOptions = {},
): Promise<CrossDistances> {
  const table = tableOf([from, to], distance, options);
  const { rows, columns } = table.grid;
  const what = `A table of ${groupDigits(rows)} by ${groupDigits(columns)} distances`;
  const remedy = "Take fewer rows at a time, or use nearest.";
  return { rows, columns, values: await fillTable(table, what, remedy) };
}
