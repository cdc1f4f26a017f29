// Results as lines for a terminal.
import type {
  ClusterSummary,
  Inspection,
  MatrixInfo,
  PointsResult,
  PredictResult,
  RouteAnswer,
  RouteResult,
  TripsResult,
} from "@trajkit/analysis/node";
import type { Space } from "@trajkit/geometry";
import {
  formatCount,
  formatDuration,
  formatLength,
  formatNumber,
  groupDigits,
} from "@trajkit/geometry/internal";

const MAX_ROUTE_CLUSTERS = 30;
const MAX_POINT_CLUSTERS = 10;
const MAX_ROUTES = 10;
/** Times outside this range are a clock that starts with the recording, not dates. */
const DATE_RANGE = [1e8, 1e11];

const wroteFolder = (out: string): string => `Wrote ${out}. Open report.html there to see the map.`;
const trajectories = (count: number): string => formatCount(count, "trajectory", "trajectories");
const noiseClause = (count: number): string =>
  count > 0 ? `, with ${groupDigits(count)} left as noise` : "";

export function inspection({ notes, summary }: Inspection): string[] {
  const { pointsPerTrack, lengths, bounds, period, interval, space, advice } = summary;
  const range = (
    [min, median, max]: readonly number[],
    format: (value: number) => string,
  ): string => `${format(min)} to ${format(max)} a trajectory, median ${format(median)}`;
  const rate =
    interval &&
    `, a fix every ${interval < 1 ? `${formatNumber(interval)} s` : formatDuration(interval)}`;
  return [
    ...notes,
    "",
    `  Points  ${range(pointsPerTrack, groupDigits)}`,
    `  Length  ${range(lengths, (length) => formatLength(length, space))}`,
    `  Bounds  ${bounds.map((value) => Number(value.toPrecision(8)))} (west, south, east, north)`,
    `  Time    ${period ? `${formatPeriod(period)}${rate ?? ""}` : "none"}`,
    "",
    ...(advice.length > 0 ? advice : ["Found nothing that needs preparing."]),
  ];
}

function formatPeriod(period: readonly number[]): string {
  const size = Math.max(...period.map(Math.abs));
  if (size < DATE_RANGE[0] || size > DATE_RANGE[1]) return `${period.join(" to ")} s`;
  const dates = period.map((time) =>
    new Date(1000 * time).toISOString().slice(0, 19).replace("T", " "),
  );
  return `${dates.join(" to ")} UTC`;
}

export function trips(summary: TripsResult["summary"], out: string): string[] {
  const still = summary.still > 0 ? ` (${groupDigits(summary.still)} standing still)` : "";
  return [
    `${formatCount(summary.trajectories, "trip")}${still} and ${formatCount(summary.stops, "stop")}.`,
    wroteFolder(out),
  ];
}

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

export function matrix(summary: MatrixInfo["summary"], out: string): string[] {
  const values = formatCount(summary.values, `${summary.distance} distance`);
  return [
    `Wrote ${values}${summary.unit ? " in metres" : ""} between ${trajectories(summary.trajectories)} to ${out}.`,
  ];
}

export function forecasts({ summary, forecasts }: PredictResult, out: string): string[] {
  const { history, clusters, radius, space } = summary;
  return [
    `Wrote ${formatCount(forecasts.length, "forecast")} to ${out}, from ${formatCount(history.trajectories, "past trip")} on ${formatCount(clusters, "route")}.`,
    ...(forecasts[0].alternatives.length > 0
      ? [
          `An alternative's probability is that of ending within ${formatLength(radius, space)} of it.`,
        ]
      : []),
  ];
}

export function points(summary: PointsResult["summary"], out: string): string[] {
  const onSphere = summary.space === "sphere";
  const lines = summary.perCluster
    .slice(0, MAX_POINT_CLUSTERS)
    .map(({ cluster, points, centre, area }) => {
      const place = centre.map((value) => (onSphere ? value.toFixed(4) : +value.toPrecision(7)));
      const size =
        area && (onSphere ? `${formatNumber(area / 1e6)} km²` : `an area of ${formatNumber(area)}`);
      return `  ${cluster}: ${formatCount(points, "point")} round ${place.join(", ")}${size ? `, over ${size}` : ""}`;
    });
  const more = summary.clusters - lines.length;
  return [
    `${formatCount(summary.clusters, "cluster")} of ${formatCount(summary.points, "point")}${noiseClause(summary.noise)} (${summary.method}).`,
    ...lines,
    ...(more > 0 ? [`  and ${formatCount(more, "smaller cluster")}`] : []),
    wroteFolder(out),
  ];
}

export function routes({ summary, routes }: RouteResult, out: string): string[] {
  const listed = routes
    .filter(({ found }) => !found || routes.length <= MAX_ROUTES)
    .slice(0, MAX_ROUTES);
  return [
    ...listed.map(
      (one) => `${routes.length > 1 ? `${one.id}: ` : ""}${describeRoute(one, summary.space)}`,
    ),
    `Wrote ${formatCount(summary.found, "route")} for ${formatCount(summary.queries, "query", "queries")} to ${out}`,
  ];
}

function describeRoute(route: RouteAnswer, space: Space): string {
  if (!route.found) return `No route. ${route.message}`;
  const moves = Object.entries(route.moved).filter(([, distance]) => distance > 0);
  return [
    `Length ${formatLength(route.length, space)}`,
    ...(route.cost === route.length ? [] : [`cost ${formatLength(route.cost, space)}`]),
    `sharpest turn ${route.sharpestTurn.toFixed(0)}°`,
    ...moves.map(([end, distance]) => `${end} moved by ${formatLength(distance, space)}`),
  ].join(", ");
}
