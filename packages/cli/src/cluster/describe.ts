// The parts of a summary that clustering and assigning share.
import { idOf, NOISE, type TrajectorySet } from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import type { Assignment, ClusterExtent, ClusterModel, Stage } from "@trajkit/pipeline";
import { inMetres } from "../distance/settings.js";
import { formatMetres, formatNumber } from "../shared/format.js";
import { progressBar } from "../shared/terminal.js";

const OUTLIERS_LISTED = 20;
const CLUSTERS_PRINTED = 30;

/** One row of the table of clusters. */
export interface ClusterRow extends ClusterExtent {
  readonly cluster: number;
  /** The exemplar's id. */
  readonly exemplar: string;
}

/** A trajectory that is far from all those that were clustered. */
export interface Outlier {
  readonly id: string;
  readonly cluster: number;
  readonly outlierScore: number;
}

/** The table of clusters for a summary. */
export function clusterRows(extents: readonly ClusterExtent[], model: ClusterModel): ClusterRow[] {
  return extents.map(({ size, spread }, cluster) => ({
    cluster,
    size,
    spread,
    exemplar: idOf(model.references, model.exemplars[cluster]),
  }));
}

/** How many trajectories are in no cluster. */
export function noiseCount({ labels }: Assignment): number {
  return labels.reduce((count, label) => count + Number(label === NOISE), 0);
}

/** The end of a sentence that counts the noise, if there is any. */
export function noiseClause(count: number): string {
  return count > 0 ? `, with ${groupDigits(count)} left as noise` : "";
}

/** The trajectories with the highest outlier scores, highest first. */
export function topOutliers(set: TrajectorySet, { labels, outlierScores }: Assignment): Outlier[] {
  const least = outlierScores.toSorted().at(-OUTLIERS_LISTED) ?? 0;
  const found: Outlier[] = [];
  outlierScores.forEach((outlierScore, index) => {
    if (outlierScore < least || outlierScore === 0) return;
    found.push({ id: idOf(set, index), cluster: labels[index], outlierScore });
  });
  return found.sort((a, b) => b.outlierScore - a.outlierScore).slice(0, OUTLIERS_LISTED);
}

/** One of a model's distances, with its unit if it has one. */
export function formatDistance(value: number, { distance, references }: ClusterModel): string {
  if (Number.isNaN(value)) return "-";
  return inMetres(distance, references.space) ? formatMetres(value) : formatNumber(value);
}

/** The table of clusters for a terminal. */
export function tableLines(rows: readonly ClusterRow[], model: ClusterModel): string[] {
  const line = (...cells: string[]): string =>
    `${cells[0].padStart(7)}${cells[1].padStart(11)}${cells[2].padStart(11)}  ${cells[3]}`;
  const lines = rows.slice(0, CLUSTERS_PRINTED).map(({ cluster, size, spread, exemplar }) =>
    // An id could hold a terminal's control codes.
    line(
      String(cluster),
      groupDigits(size),
      formatDistance(spread, model),
      exemplar.replace(/\p{Cc}/gu, "\ufffd"),
    ),
  );
  if (rows.length > lines.length)
    lines.push(`    … and ${groupDigits(rows.length - lines.length)} more, in summary.json`);
  return rows.length === 0 ? [] : ["", line("cluster", "size", "spread", "exemplar"), ...lines, ""];
}

/** An `onProgress` for the pipeline, with a bar for each stage. */
export function stageBars(): (done: number, total: number, stage: Stage) => void {
  const bars = { distances: progressBar("Distances"), assignment: progressBar("Assigning") };
  return (done, total, stage) => bars[stage](done, total);
}
