import type { ClusterSummary } from "@trajkit/analysis/node";
import { formatCount, formatLength, groupDigits } from "@trajkit/geometry/internal";
import { noiseClause, trajectories, wroteFolder } from "./phrases.js";

const MAX_ROUTE_CLUSTERS = 30;

export function clusters(summary: ClusterSummary, out: string): string[] {
  const { perCluster, assignedTo, unit } = summary;
  const distance = (value = Number.NaN): string =>
    Number.isNaN(value) ? "-" : formatLength(value, unit ? "sphere" : "plane");
  const shown = perCluster.slice(0, MAX_ROUTE_CLUSTERS);
  const width = Math.max("exemplar".length, ...shown.map(({ exemplar }) => exemplar.length));
  const line = (...cells: string[]): string =>
    `${cells[0].padStart(7)}${cells[1].padStart(8)}${cells[2].padStart(10)}  ${cells[3].padEnd(width)}  ${cells[4]}`;
  const rows = shown.map(({ cluster, size, spread, exemplar, description }) =>
    line(`${cluster}`, groupDigits(size), distance(spread), exemplar, description),
  );
  if (perCluster.length > rows.length)
    rows.push(`    … and ${groupDigits(perCluster.length - rows.length)} more, in summary.json`);
  const table =
    rows.length === 0
      ? []
      : ["", line("cluster", "size", "spread", "exemplar", "route"), ...rows, ""];
  const [count, noise] = [trajectories(summary.trajectories), noiseClause(summary.noise)];
  if (assignedTo !== undefined) {
    return [
      `Assigned ${count} to the clusters of ${assignedTo}${noise}.`,
      ...table,
      `Wrote ${out}. The distance in labels.csv is the outlier score.`,
    ];
  }
  return [
    `${formatCount(summary.clusters, "cluster")} of ${count}${noise} (${summary.distance}, ${summary.method}).`,
    ...table,
    ...(rows.length > 0
      ? [`Mean distance to exemplar: ${distance(summary.meanDistanceToExemplar)}.`]
      : []),
    wroteFolder(out),
  ];
}
