import { pack, resample, simplify, type Trajectories } from "@trajkit/geometry";
import { checkOptions } from "@trajkit/geometry/internal";
import { drop, emptyLog } from "../log.js";
import { type FilterOptions, filterTracks } from "./filter.js";
import { dropJumps } from "./jumps.js";
import { cutAtGaps, cutAtStops, cutByOccupancy, numberPieces, type StopOptions } from "./split.js";
import { type CollapseOptions, collapseStationary } from "./stationary.js";
import type { Prepared } from "./steps.js";

/** The steps to take, in the order in which they run. It is plain JSON, and can be stored. */
export interface PrepareOptions {
  /** Drops jumps faster than this, in metres a second. */
  readonly maxSpeed?: number;
  /** Cuts out hired trips. */
  readonly splitOccupancy?: boolean;
  /** Splits at gaps of more than this many seconds. */
  readonly splitGap?: number;
  /** Splits at stops. */
  readonly splitStops?: StopOptions;
  /** Drops whole trips. */
  readonly filter?: FilterOptions;
  /** Collapses stationary runs; `{}` takes the default radius. */
  readonly collapse?: CollapseOptions;
  /** Simplifies trips to this tolerance. */
  readonly simplify?: number;
  /** Resamples trips at this spacing. */
  readonly resample?: number;
}

/** Turns raw tracks into trips by the steps that `options` names, and counts what they drop. */
export function prepare(tracks: Trajectories, options: PrepareOptions): Prepared {
  checkOptions(options, [
    "maxSpeed",
    "splitOccupancy",
    "splitGap",
    "splitStops",
    "filter",
    "collapse",
    "simplify",
    "resample",
  ]);
  const { maxSpeed, splitOccupancy, splitGap, splitStops, filter, collapse } = options;
  const log = emptyLog();
  let set = pack(tracks);
  function run(step: Prepared): void {
    set = step.set;
    for (const [reason, count] of Object.entries(step.dropped)) drop(log, reason, count);
  }
  if (maxSpeed !== undefined) run(dropJumps(set, { maxSpeed }));
  if (splitOccupancy) run(cutByOccupancy(set));
  if (splitGap !== undefined) run(cutAtGaps(set, { gap: splitGap }));
  if (splitStops) run(cutAtStops(set, splitStops));
  if (splitOccupancy || splitGap !== undefined || splitStops)
    run(numberPieces({ set, dropped: {} }));
  if (filter) run(filterTracks(set, filter));
  if (collapse) run(collapseStationary(set, collapse));
  if (options.simplify !== undefined) {
    const simpler = simplify(set, { tolerance: options.simplify });
    drop(log, "points simplified away", (set.coordinates.length - simpler.coordinates.length) / 2);
    set = simpler;
  }
  if (options.resample !== undefined) set = resample(set, { spacing: options.resample });
  return { set, dropped: log.dropped };
}
