import type { PointsResult } from "@trajkit/analysis/node";
import { formatCount, formatNumber } from "@trajkit/geometry/internal";
import { noiseClause, wroteFolder } from "./phrases.js";

const MAX_POINT_CLUSTERS = 10;

const weighing = (weight?: number): string =>
  weight === undefined ? "" : ` of weight ${formatNumber(weight)}`;

export function points(summary: PointsResult["summary"], out: string): string[] {
  const onSphere = summary.space === "sphere";
  const lines = summary.perCluster
    .slice(0, MAX_POINT_CLUSTERS)
    .map(({ cluster, points, weight, centre, area }) => {
      const place = centre.map((value) => (onSphere ? value.toFixed(4) : +value.toPrecision(7)));
      const size =
        area && (onSphere ? `${formatNumber(area / 1e6)} km²` : `an area of ${formatNumber(area)}`);
      return `  ${cluster}: ${formatCount(points, "point")}${weighing(weight)} round ${place.join(", ")}${size ? `, over ${size}` : ""}`;
    });
  const more = summary.clusters - lines.length;
  return [
    `${formatCount(summary.clusters, "cluster")} of ${formatCount(summary.points, "point")}${weighing(summary.weight?.total)}${noiseClause(summary.noise)} (${summary.method}).`,
    ...lines,
    ...(more > 0 ? [`  and ${formatCount(more, "smaller cluster")}`] : []),
    wroteFolder(out),
  ];
}
