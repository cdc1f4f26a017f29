export {
  type CentreOptions,
  globalKMeans,
  greedyElimination,
  type KMeansOptions,
  type KMeansResult,
  kMeans,
  type SeededCentreOptions,
} from "../centres/k-means.js";
export { gaussianMixture, type MixtureOptions, type MixtureResult } from "../centres/mixture.js";
export type { DbscanOptions } from "../density/dbscan.js";
export type { HdbscanOptions } from "../density/hdbscan.js";
export { dbscan, hdbscan } from "../density/on-points.js";
export { type AutoclustOptions, autoclust } from "./autoclust.js";
export {
  type ClusterPointsOptions,
  clusterPoints,
  type PointCluster,
  type PointClustering,
} from "./cluster-points.js";
export { type CrystalOptions, crystal } from "./crystal.js";
export { hotSpots } from "./hot-spots/hot-spots.js";
export type { PointMethodOptions, PointSet, Points, WeightedOptions } from "./input.js";
export { POINT_METHODS, type PointMethod, type PointMethodSpec } from "./methods.js";
export { type Outline, type OutlineOptions, type Outlines, outlines } from "./outlines.js";
export { type WaveClusterOptions, waveCluster } from "./wave-cluster.js";
