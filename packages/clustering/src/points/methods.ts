// The methods on points, by name. Each algorithm's file describes its options.
import type { OptionSpecs } from "@trajkit/geometry";
import {
  CENTRE_OPTIONS,
  globalKMeans,
  greedyElimination,
  K_MEANS_OPTIONS,
  kMeans,
} from "../centres/k-means.js";
import { gaussianMixture, MIXTURE_OPTIONS, type MixtureResult } from "../centres/mixture.js";
import { DBSCAN_OPTIONS, dbscan, HDBSCAN_OPTIONS, hdbscan } from "../density/on-points.js";
import { autoclust } from "./autoclust.js";
import { CRYSTAL_OPTIONS, crystal } from "./crystal.js";
import { hotSpots } from "./hot-spots/hot-spots.js";
import type { Points } from "./input.js";
import { SIZE_OPTIONS } from "./small-clusters.js";
import { WAVE_CLUSTER_OPTIONS, waveCluster } from "./wave-cluster.js";

/** The description of a method on points. */
export interface PointMethodSpec {
  readonly options: OptionSpecs;
  /** Whether it takes only points with two coordinates. */
  readonly twoDimensional?: boolean;
  /** Whether it also takes `seed`. */
  readonly seeded?: boolean;
  /** Whether it also takes `weights`. */
  readonly weighted?: boolean;
  run(
    points: Points,
    options: object,
  ): Int32Array | (Partial<MixtureResult> & { labels: Int32Array });
}

const METHODS = {
  "hot-spots": { options: {}, twoDimensional: true, weighted: true, run: hotSpots },
  crystal: { options: CRYSTAL_OPTIONS, twoDimensional: true, run: crystal },
  autoclust: { options: SIZE_OPTIONS, twoDimensional: true, run: autoclust },
  "wave-cluster": { options: WAVE_CLUSTER_OPTIONS, twoDimensional: true, run: waveCluster },
  dbscan: { options: DBSCAN_OPTIONS, weighted: true, run: dbscan },
  hdbscan: { options: HDBSCAN_OPTIONS, run: hdbscan },
  "k-means": { options: K_MEANS_OPTIONS, seeded: true, weighted: true, run: kMeans },
  "global-k-means": { options: CENTRE_OPTIONS, weighted: true, run: globalKMeans },
  "greedy-elimination": {
    options: CENTRE_OPTIONS,
    seeded: true,
    weighted: true,
    run: greedyElimination,
  },
  "gaussian-mixture": { options: MIXTURE_OPTIONS, seeded: true, run: gaussianMixture },
};

/** The name of a method on points. */
export type PointMethod = keyof typeof METHODS;

/** Every method that {@link clusterPoints} can run. */
export const POINT_METHODS: Readonly<Record<PointMethod, PointMethodSpec>> = METHODS;
