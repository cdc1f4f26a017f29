// The methods behind `trajkit points --method`, and the flags that each one takes.

import {
  autoclust,
  crystal,
  dbscan,
  gaussianMixture,
  globalKMeans,
  greedyElimination,
  hdbscan,
  hotSpots,
  kMeans,
  type PointSet,
  waveCluster,
} from "@trajkit/clustering/points";
import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import type { PointMethod, PointsFlags } from "../commands/points.js";
import { flagName } from "../shared/format.js";

/** The flags that belong to methods, as the library takes them. */
export type Settings = Omit<PointsFlags, "radius"> & { readonly radius?: number };

/** What a method found. */
export interface Found {
  readonly labels: Int32Array;
  /** For each point and cluster, the probability that the point belongs to it. */
  readonly memberships?: Float64Array;
  readonly curve?: readonly { readonly clusters: number; readonly bic: number }[];
}

interface Recipe {
  readonly takes: readonly (keyof Settings)[];
  readonly needs?: keyof Settings;
  readonly planeOnly?: boolean;
  run(points: PointSet, settings: Required<Settings>): Int32Array | Found;
}

const RECIPES: Record<PointMethod, Recipe> = {
  "hot-spots": { takes: [], planeOnly: true, run: hotSpots },
  crystal: { takes: ["threshold", "minClusterSize"], planeOnly: true, run: crystal },
  autoclust: { takes: ["minClusterSize"], planeOnly: true, run: autoclust },
  "wave-cluster": {
    takes: ["cells", "levels", "density", "minClusterSize"],
    planeOnly: true,
    run: waveCluster,
  },
  dbscan: { takes: ["radius", "minPoints"], needs: "radius", run: dbscan },
  hdbscan: { takes: ["minClusterSize", "minPoints"], run: hdbscan },
  "k-means": { takes: ["clusters"], needs: "clusters", run: kMeans },
  "global-k-means": { takes: ["clusters"], needs: "clusters", run: globalKMeans },
  "greedy-elimination": { takes: ["clusters"], needs: "clusters", run: greedyElimination },
  "gaussian-mixture": { takes: ["clusters"], run: gaussianMixture },
};

const METHODS = Object.keys(RECIPES) as PointMethod[];

/** Throws if a flag would do nothing with this method, or if the method lacks one. */
export function checkMethodFlags(method: PointMethod, flags: PointsFlags): void {
  const { takes, needs } = RECIPES[method];
  for (const name of METHODS.flatMap((other) => RECIPES[other].takes)) {
    if (flags[name] === undefined || takes.includes(name)) continue;
    const owners = METHODS.filter((other) => RECIPES[other].takes.includes(name));
    throw new Error(
      `${flagName(name)} does not apply to ${method}. It goes with --method ${owners.join(", ")}.`,
    );
  }
  if (needs && flags[needs] === undefined) throw new Error(`${method} needs ${flagName(needs)}.`);
}

/** Runs a method whose flags have been checked. */
export function runMethod(
  method: PointMethod,
  points: PointSet & { readonly dimensions: number; readonly columns: readonly string[] },
  settings: Settings,
): Found {
  const { planeOnly, run } = RECIPES[method];
  if (planeOnly && points.dimensions !== 2) {
    throw new Error(
      `${method} takes two coordinates, but the input has ${points.columns.join(", ")}. Name two with --columns, or use --method hdbscan.`,
    );
  }
  const count = points.coordinates.length / points.dimensions;
  if (settings.clusters !== undefined && settings.clusters > count) {
    throw new Error(
      `--clusters is ${groupDigits(settings.clusters)}, but the input has only ${formatCount(count, "point")}.`,
    );
  }
  const found = run(points, settings as Required<Settings>);
  return found instanceof Int32Array ? { labels: found } : found;
}
