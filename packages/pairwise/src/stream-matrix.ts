import type { Distance, OptionsArgument, SpaceOptions, Trajectories } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { type Deliver, entryCount } from "./grid.js";
import type { MatrixOptions } from "./options.js";
import { tableOf } from "./table.js";

export interface StreamOptions extends MatrixOptions {
  /** The first entry to compute, to resume after an interruption. 0 by default. */
  readonly from?: number;
}

/**
 * Computes a condensed matrix of any size without holding it. `deliver` is given consecutive runs
 * of values, in order and one at a time. They are valid until it returns or its promise settles.
 */
export function streamMatrix<Options extends SpaceOptions>(
  trajectories: Trajectories,
  distance: Distance<Options>,
  deliver: Deliver,
  ...options: OptionsArgument<NoInfer<Options> & StreamOptions>
): Promise<void>;
export async function streamMatrix(
  trajectories: Trajectories,
  distance: unknown,
  deliver: Deliver,
  { from = 0, ...options }: StreamOptions = {},
): Promise<void> {
  const table = tableOf([trajectories], distance, options);
  checkInteger("from", from, 0, entryCount(table.grid));
  await table.run(from, inOrder(from, deliver));
}

/** Holds back copies of the tiles that come early. */
function inOrder(from: number, deliver: Deliver): Deliver {
  const early = new Map<number, Float64Array>();
  let next = from;
  return async ({ start }, values) => {
    if (start !== next) {
      early.set(start, values.slice());
      return;
    }
    for (let run: Float64Array | undefined = values; run; run = early.get(next)) {
      early.delete(next);
      await deliver({ start: next, end: next + run.length }, run);
      next += run.length;
    }
  };
}
