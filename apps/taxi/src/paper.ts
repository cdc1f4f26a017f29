// The settings and published figures of Besse, Guillouet, Loubes and Royer, "Review and
// Perspective for Distance Based Trajectory Clustering", section V.

export const PAPER =
  "Besse, Guillouet, Loubes and Royer, “Review and Perspective for Distance Based Trajectory Clustering” (arXiv 1508.04904)";

/** The six distances, with the seconds that table VI gives for the matrix of 100 trips. */
export const DISTANCES = {
  sspd: { title: "SSPD", python: 13.2, cython: 0.32 },
  frechet: { title: "Fréchet", python: 131.76, cython: 36.32 },
  hausdorff: { title: "Hausdorff", python: 13.36, cython: 0.28 },
  discreteFrechet: { title: "Discrete Fréchet", python: 3.67, cython: 2.24 },
  dtw: { title: "DTW", python: 3.63, cython: 0.4 },
  lcss: { title: "LCSS", python: 2.79, cython: 0.6 },
} as const;

export type DistanceName = keyof typeof DISTANCES;
export const DISTANCE_NAMES = Object.keys(DISTANCES) as DistanceName[];

export const METHODS = {
  ward: "Ward",
  average: "Average",
  weighted: "Weighted",
  single: "Single",
  affinity: "Affinity propagation",
} as const;

export type Method = keyof typeof METHODS;
export type Linkage = Exclude<Method, "affinity">;
export const LINKAGES: readonly Linkage[] = ["ward", "average", "weighted", "single"];

/** The two methods under which the paper compares the distances. */
export const COMPARED = ["ward", "affinity"] as const;
export type Compared = (typeof COMPARED)[number];

export const TIMED_TRIPS = 100;
export const PAPER_CLUSTERS = 20;

/** Claims about curves are judged at every K from 2 to this. */
export const LAST_JUDGED = 50;

export const titleOf = (name: DistanceName): string => DISTANCES[name].title;
