// What the experiment finds, and the measures that compare its findings.
import type { Criteria } from "@trajkit/evaluation";
import type { ForecastError } from "@trajkit/forecast";
import type { Space } from "@trajkit/geometry";
import { type Compared, DISTANCE_NAMES, type DistanceName, type Linkage } from "./paper.js";

export interface Settings {
  readonly space: Space;
  /** Of the distances, where it is known. */
  readonly unit?: "degrees" | "m";
  /** Within this, LCSS matches two points. */
  readonly epsilon: number;
  /** Where Ward's tree is cut. */
  readonly clusters: number;
}

/** Clusters that the paper looks at more closely. */
export interface Partition {
  readonly labels: Int32Array;
  readonly exemplars: Int32Array;
  readonly criteria: Criteria;
  /** The share of trips that are nearer, on average, to their own cluster than to any other. */
  readonly wellPlaced: number;
  /** Within-like a cluster under each distance, as a share of that distance's value at K = 1. */
  readonly judgedBy: Record<DistanceName, number>;
  /** The adjusted Rand index against the true routes, where they are known. */
  readonly agreement?: number;
}

/** A point of a curve against the number of clusters. */
export interface CurvePoint extends Criteria {
  /** Between-Like with each cluster weighed by its size, where a claim needs it. */
  readonly betweenLikePerTrip?: number;
}

export interface AffinityRun extends CurvePoint {
  /** As a multiple of the paper's, the least similarity. */
  readonly relativePreference: number;
  readonly preference: number;
  readonly netSimilarity: number;
  readonly iterations: number;
}

export interface DistanceResults {
  /** For the first 100 trips on one thread, and for all trips on all threads. */
  readonly seconds: { readonly sample: number; readonly all: number };
  /** By rising number of clusters. A linkage has every K from 1. */
  readonly curves: Record<Linkage, CurvePoint[]> & { readonly affinity: AffinityRun[] };
  /** The same clusters as each distance measures them, as far as the claims are judged. */
  readonly judgedCurves: Record<DistanceName, Record<Compared, Criteria[]>>;
  /** The heights of each tree's last merges. */
  readonly lastHeights: Record<Linkage, number[]>;
  /** The K that trajkit would choose from Ward's tree. */
  readonly chosenClusters: number;
  readonly partitions: Record<Compared, Partition>;
}

export interface Results {
  readonly trips: number;
  readonly settings: Settings;
  readonly distances: Record<DistanceName, DistanceResults>;
  /** By rising completion; empty when the trips are too few. */
  readonly forecast: readonly ForecastError[];
}

export type Measure = Exclude<keyof CurvePoint, "clusters">;

/** A measure as a share of the spread of all trips, which frees it from the unit of its `judge`. */
export function shareOf(judge: DistanceResults, point: CurvePoint, measure: Measure): number {
  return (point[measure] ?? NaN) / judge.curves.ward[0].withinLike;
}

/** That share at K clusters, interpolated between the curve's points; NaN beyond them. */
export function shareAt(
  judge: DistanceResults,
  curve: readonly CurvePoint[],
  measure: Measure,
  clusters: number,
): number {
  const above = curve.find((point) => point.clusters >= clusters);
  const below = curve.findLast((point) => point.clusters <= clusters);
  if (!above || !below) return NaN;
  const along = (clusters - below.clusters) / (above.clusters - below.clusters || 1);
  return (1 - along) * shareOf(judge, below, measure) + along * shareOf(judge, above, measure);
}

/** The distances from the lowest score to the highest. */
export function ranked(score: (name: DistanceName) => number): DistanceName[] {
  return DISTANCE_NAMES.toSorted((a, b) => score(a) - score(b));
}

/** The place, from 1, of the clusters made with `maker` when `judge` measures them. */
export function placeOf(
  { distances }: Results,
  method: Compared,
  maker: DistanceName,
  judge: DistanceName,
): number {
  const score = (name: DistanceName): number => distances[name].partitions[method].judgedBy[judge];
  // Distances that find the same clusters share a place, whatever the rounding.
  return 1 + DISTANCE_NAMES.filter((name) => score(name) < score(maker) - 1e-12).length;
}

/** The mean place that the other five distances give to the clusters made with `maker`. */
export function meanPlace(results: Results, method: Compared, maker: DistanceName): number {
  const judges = DISTANCE_NAMES.filter((judge) => judge !== maker);
  return (
    judges.reduce((sum, judge) => sum + placeOf(results, method, maker, judge), 0) / judges.length
  );
}
