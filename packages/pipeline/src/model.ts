import type { TrajectorySet } from "@trajkit/geometry";
import type { DistanceName, DistanceSettings, TrajectoryDistance } from "./distances.js";

/** A clustering in the form that further trajectories can be assigned to. */
export interface ClusterModel {
  /** The name of a built-in distance, or else the user's own function. */
  readonly distance: DistanceName | TrajectoryDistance;
  /** The distance's settings, given or derived. */
  readonly settings: DistanceSettings;
  /** The trajectories that were in the matrix, and the exemplars, without their attributes. */
  readonly references: TrajectorySet;
  /** The recorded time of each point of the references, for forecasts and checks. No distance sees it. */
  readonly timestamps?: Float64Array;
  /** The cluster of each reference. */
  readonly labels: Int32Array;
  /** For each cluster, the index of its exemplar among the references. */
  readonly exemplars: Int32Array;
  /** Under a method that knows noise: for each cluster, how far from a member one may join it. */
  readonly reach?: readonly number[];
  /** For routes: `reach` and outlier scores are in proportion to the extents of the trips. */
  readonly relative?: boolean;
  /** Any JSON that is stored with the model, such as how its trajectories were prepared. */
  readonly metadata?: unknown;
}

/** A distance with its settings, and how it is scaled. */
export type Comparison = Pick<ClusterModel, "distance" | "settings" | "relative">;
