// Chooses between the route rule, which is the default, and a distance and a method of the user's.
import { InputError, type TrajectorySet } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import {
  type Clustering,
  checkMethod,
  clusterTrajectories,
  type Estimate,
  estimateClustering,
  estimateRoutes,
  findRoutes,
  type MethodSettings,
} from "@trajkit/pipeline";
import { chooseDistance, DISTANCE_OPTIONS, settleDistance } from "../distance.js";
import { DEFAULT_SEED } from "../options/common.js";
import { resolveOptions } from "../options/resolve.js";
import { CLUSTER_OPTIONS, type ClusterOptions, METHOD_OPTIONS } from "./options.js";

/** A way to cluster, with all its settings. */
export interface Job {
  /** The trips as its distance must see them. */
  readonly set: TrajectorySet;
  /** The method's settings that were given, as numbers. */
  readonly given: MethodSettings;
  readonly notes: readonly string[];
  estimate(set: TrajectorySet): Promise<Estimate>;
  run(set: TrajectorySet): Promise<Clustering>;
}

/** The options that choose a distance or a method. */
export const CHOICE_NAMES = Object.keys({ ...DISTANCE_OPTIONS, ...METHOD_OPTIONS });

/** Checks the options now, and gives a function that settles them for the trips. */
export function chooseMethod(options: ClusterOptions): (trips: TrajectorySet) => Job {
  const distance = chooseDistance(CLUSTER_OPTIONS, options);
  const { sample, exact, seed = DEFAULT_SEED, signal, threads, runner, onProgress } = options;
  const planning = { sample, exact, seed, signal };
  const running = { ...planning, threads, runner, onProgress };
  const chosen = Object.keys(pickOptions(options, CHOICE_NAMES)).filter(
    (name) => name !== "method",
  );

  if (options.method === "routes" || (options.method === undefined && chosen.length === 0)) {
    if (chosen.length > 0) {
      throw new InputError(
        "invalid-option",
        `\`${chosen[0]}\` does not apply to routes, which has no setting.`,
      );
    }
    return (set) => ({
      set,
      given: {},
      notes: [],
      estimate: (trips) => estimateRoutes(trips, planning),
      run: (trips) => findRoutes(trips, running),
    });
  }
  const method = checkMethod({ ...resolveOptions(METHOD_OPTIONS, options), sample, exact });
  return (trips) => {
    const { set, settings, units, notes } = settleDistance(distance, options, trips);
    const given: MethodSettings = resolveOptions(
      METHOD_OPTIONS,
      { ...options, method: undefined },
      units,
    );
    const all = { ...settings, ...given, distance, method };
    return {
      set,
      given,
      notes,
      estimate: (some) => estimateClustering(some, { ...all, ...planning }),
      run: (some) => clusterTrajectories(some, { ...all, ...running }),
    };
  };
}
