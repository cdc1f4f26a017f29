// The parts of a result that clustering and assigning share.
import { idOf, NOISE, sourceOf, type TrajectorySet } from "@trajkit/geometry";
import {
  type CsvValue,
  csvChunks,
  geoJsonChunks,
  type PrepareOptions,
  type ReadOptions,
  trajectoryFeatures,
} from "@trajkit/io";
import {
  type Assignment,
  type Clustering,
  type ClusterModel,
  clusterExtents,
  type Method,
  modelToLines,
  type Scores,
} from "@trajkit/pipeline";
import type { Report } from "@trajkit/report";
import { commonFiles, type SummaryHeader } from "../folder.js";
import { MODEL_FILE } from "../kinds.js";
import type { Result, RunOptions } from "../result.js";
import type { InputSummary } from "../trips/summary.js";

const OUTLIERS_LISTED = 20;

/** One cluster. */
export interface Route {
  readonly cluster: number;
  readonly size: number;
  /** The mean distance from its trips to its exemplar. */
  readonly spread: number;
  /** The id of its most central trip. */
  readonly exemplar: string;
}

/** A trip's cluster, or -1, and its distance to the nearest other trip that was clustered. */
export interface TripLabel {
  readonly id: string;
  readonly cluster: number;
  readonly outlierScore: number;
}

/** What summary.json holds. After `assignTo` it has `assignedTo`, and no method or scores. */
export interface ClusterSummary
  extends SummaryHeader,
    InputSummary,
    Partial<Scores>,
    Pick<Clustering, "choice"> {
  readonly assignedTo?: string;
  readonly distance: string;
  /** "m" when distances are metres. */
  readonly unit: "m" | null;
  readonly method?: Method;
  /** What ran, with every derived value. */
  readonly settings: object;
  /** The size of the sample, or null for the full matrix. */
  readonly sample?: number | null;
  readonly clusters: number;
  readonly noise: number;
  readonly perCluster: readonly Route[];
  /** The trips with the highest outlier scores. */
  readonly outliers: readonly TripLabel[];
}

/** A model's `metadata`: how its input was read and prepared, so that later input is treated alike. */
export interface Provenance {
  /** The option `space`, if it was given. */
  readonly space?: TrajectorySet["space"];
  readonly planarDegrees: boolean;
  readonly prepare: PrepareOptions;
  readonly read?: ReadOptions["expected"];
}

/** The result of `cluster`. */
export interface ClusterResult extends Result<ClusterSummary> {
  /** By falling size, which is the order of their numbers. */
  readonly routes: readonly Route[];
  /** Each trip with the track that it was cut from, and its attributes. */
  readonly trips: readonly (TripLabel & {
    readonly source: string;
    readonly [attribute: string]: string | number;
  })[];
  /** The trips as they were clustered, and the cluster of each. */
  readonly set: TrajectorySet;
  readonly labels: Int32Array;
  readonly model: ClusterModel;
}

/** The part of a summary that counts clusters and names outliers. */
export function countClusters(
  set: TrajectorySet,
  assignment: Assignment,
  { references, exemplars }: ClusterModel,
): Pick<ClusterSummary, "clusters" | "noise" | "perCluster" | "outliers"> {
  const { labels, outlierScores } = assignment;
  const threshold = outlierScores.toSorted().at(-OUTLIERS_LISTED) ?? 0;
  const outliers: TripLabel[] = [];
  outlierScores.forEach((outlierScore, index) => {
    if (outlierScore < threshold || outlierScore === 0) return;
    outliers.push({ id: idOf(set, index), cluster: labels[index], outlierScore });
  });
  return {
    clusters: exemplars.length,
    noise: labels.reduce((count, label) => count + Number(label === NOISE), 0),
    perCluster: clusterExtents(assignment, exemplars.length).map(({ size, spread }, cluster) => ({
      cluster,
      size,
      spread,
      exemplar: idOf(references, exemplars[cluster]),
    })),
    outliers: outliers.sort((a, b) => b.outlierScore - a.outlierScore).slice(0, OUTLIERS_LISTED),
  };
}

/** Completes a result. `exemplars` are indices into the set, which an assignment does not have. */
export function clusterResult(
  parts: Pick<ClusterResult, "summary" | "notes" | "set" | "model">,
  { labels, outlierScores, exemplars }: Assignment & { readonly exemplars?: ReadonlySet<number> },
  report: () => Report,
  { onProgress }: RunOptions,
): ClusterResult {
  const { summary, set, model } = parts;
  const columns = Object.entries(set.tripColumns ?? {});
  let trips: ClusterResult["trips"] | undefined;

  function* labelRows(): Generator<CsvValue[]> {
    for (let index = 0; index < labels.length; index++) {
      const id = idOf(set, index);
      yield exemplars ? [id, labels[index]] : [id, labels[index], outlierScores[index]];
    }
  }

  function properties(index: number): Record<string, unknown> {
    onProgress?.(index + 1, labels.length, "writing");
    return {
      cluster: labels[index],
      exemplar: exemplars?.has(index) ?? false,
      outlierScore: outlierScores[index],
    };
  }

  return {
    ...parts,
    labels,
    routes: summary.perCluster,
    // A million rows are made only for a caller who asks.
    get trips() {
      trips ??= Array.from(labels, (cluster, index) => ({
        ...Object.fromEntries(columns.map(([name, values]) => [name, values[index]])),
        id: idOf(set, index),
        source: sourceOf(set, index),
        cluster,
        outlierScore: outlierScores[index],
      }));
      return trips;
    },
    files: () => ({
      "labels.csv": csvChunks(["id", "cluster", ...(exemplars ? [] : ["distance"])], labelRows()),
      "clusters.geojson": geoJsonChunks(trajectoryFeatures(set, properties), { space: set.space }),
      ...(summary.files.includes(MODEL_FILE) && { [MODEL_FILE]: modelToLines(model) }),
      ...commonFiles(report, summary),
    }),
  };
}
