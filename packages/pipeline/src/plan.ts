import { pack, type Trajectories, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { checkInteger, pickOptions } from "@trajkit/geometry/internal";
import { checkPointCount } from "@trajkit/pairwise/internal";
import { functionOf, nameOf } from "./distances.js";
import { METHODS, type Method, type MethodSettings } from "./methods.js";
import type { Comparison } from "./model.js";
import { type ClusterOptions, checkMethod } from "./options.js";
import { chooseMembers } from "./sample.js";
import { deriveSettings, specsOf } from "./settings.js";

/** A clustering job with everything decided. */
export interface Plan {
  /** The checked input, which may still share the caller's arrays. */
  readonly set: TrajectorySet;
  /** The rising indices of the trajectories that go into the matrix. */
  readonly members: Int32Array;
  readonly comparison: Comparison;
  readonly method: Method;
  /** As they apply to the matrix: a number of trajectories is scaled down to the sample. */
  readonly methodSettings: MethodSettings;
}

/** Checks a job, and refuses one that is past a limit, before any distance is computed. */
export function planOf(trajectories: Trajectories, options: ClusterOptions): Plan {
  const { distance = "sspd", space, signal } = options;
  signal?.throwIfAborted();
  const method = checkMethod(options);
  const specs = METHODS[method].options;
  const methodSettings: { minClusterSize?: number } = pickOptions(options, Object.keys(specs));
  for (const [name, value] of Object.entries(methodSettings)) {
    if (specs[name].min) checkInteger(name, value, specs[name].min);
  }
  const set = pack(trajectories, { space });
  const members = chooseMembers(set, method, options);
  if (methodSettings.minClusterSize) {
    const share = members.length / trajectoryCount(set);
    methodSettings.minClusterSize = Math.max(2, Math.round(methodSettings.minClusterSize * share));
  }
  if (functionOf(distance).kernel)
    checkPointCount(members.reduce((sum, i) => sum + set.offsets[i + 1] - set.offsets[i], 0));
  const given = pickOptions(options, Object.keys(specsOf(distance)));
  const { settings } = deriveSettings(distance, set, given);
  const comparison = { distance: nameOf(distance) ?? distance, settings };
  return { set, members, comparison, method, methodSettings };
}
