import {
  type ClusterPointsOptions,
  clusterPoints,
  POINT_METHODS,
  type PointCluster,
  type PointClustering,
} from "@trajkit/clustering/points";
import { InputError, NOISE, type OptionSpecs, type Space } from "@trajkit/geometry";
import { checkApplies, formatCount, groupDigits, pickOptions } from "@trajkit/geometry/internal";
import {
  type CsvValue,
  csvChunks,
  geoJsonChunks,
  type Input,
  POINT_READ_OPTIONS,
  type PointReading,
  type PointReadOptions,
} from "@trajkit/io";
import { checkBasemap } from "@trajkit/report";
import { commonFiles, reportFrame, type SummaryHeader, summaryHeader } from "../folder.js";
import type { Host } from "../host.js";
import { POINT_CLUSTERING } from "../kinds.js";
import { BASEMAP, READING, SEED } from "../options/common.js";
import {
  checkExclusive,
  checkGroups,
  mergeOptions,
  type OptionGroups,
  resolveOptions,
  type WithUnits,
} from "../options/resolve.js";
import { noteList, type Result, type RunOptions } from "../result.js";
import { describeDropped } from "../trips/summary.js";
import { pointsReport } from "./report.js";

const SETTINGS: OptionSpecs = {
  method: {
    kind: "text",
    choices: Object.keys(POINT_METHODS),
    help: "how to form clusters (default: hot-spots, which has nothing to tune)",
  },
  ...mergeOptions(POINT_METHODS),
  margin: {
    kind: "length",
    positive: true,
    help: "room between the points and their outline (default: half their spacing)",
  },
  seed: SEED,
};

export const POINTS_OPTIONS: OptionGroups = {
  Options: { basemap: BASEMAP },
  Clustering: SETTINGS,
  [READING]: POINT_READ_OPTIONS,
};

/** The options of `points`. */
export interface PointsOptions
  extends PointReadOptions,
    WithUnits<Omit<ClusterPointsOptions, "signal" | "dimensions">>,
    RunOptions {
  readonly basemap?: string;
}

export interface PointsSummary extends SummaryHeader {
  readonly points: number;
  readonly space: Space;
  /** The columns of the coordinates. */
  readonly columns: readonly string[];
  readonly dropped: Readonly<Record<string, number>>;
  readonly method: PointClustering["method"];
  readonly settings: object;
  readonly clusters: number;
  readonly noise: number;
  readonly perCluster: readonly PointCluster[];
}

/** The result of `points`. Its labels are those of the points in `input`. */
export interface PointsResult extends PointClustering, Result<PointsSummary> {
  readonly input: PointReading;
}

export async function points(
  host: Host,
  file: Input,
  options: PointsOptions = {},
): Promise<PointsResult> {
  checkGroups(POINTS_OPTIONS, options);
  checkExclusive(options, "columns", ["lon", "lat"]);
  if (options.method) checkApplies("method", options.method, POINT_METHODS, options);
  if (options.basemap !== undefined) checkBasemap(options.basemap);

  const input = await host.readPoints(file, {
    ...pickOptions(options, Object.keys(POINT_READ_OPTIONS)),
    columns: options.columns && [options.columns].flat(),
  });
  const { space, columns, dropped } = input;
  const [name, count] = [host.nameOf(file), input.rows.length];
  const { notes, tell } = noteList(options);
  tell(
    `Read ${formatCount(count, "point")} from ${name} (${columns.join(", ")}), on the ${space}.`,
    ...describeDropped(dropped),
    ...input.notes,
  );
  if (!input.ids)
    tell("The ids in labels.csv count the rows from 0. `id` takes them from a column.");
  if (input.dimensions !== 2)
    tell("Only points with two coordinates get areas. `columns` picks two.");

  const units = { degrees: space === "plane" && input.degrees };
  const { method, ...settings }: ClusterPointsOptions = resolveOptions(SETTINGS, options, units);
  if ((settings.clusters ?? 0) > count) {
    throw new InputError(
      "invalid-option",
      `\`clusters\` is ${groupDigits(settings.clusters ?? 0)}, but the input has only ${formatCount(count, "point")}.`,
    );
  }
  const found = clusterPoints(input, { ...settings, method, signal: options.signal });
  const summary = {
    ...summaryHeader("points", POINT_CLUSTERING.files),
    points: count,
    space,
    columns,
    dropped,
    method: found.method,
    settings,
    clusters: found.clusters.length,
    noise: found.labels.filter((label) => label === NOISE).length,
    perCluster: found.clusters,
  };
  const frame = reportFrame([name], options.basemap);
  return {
    ...found,
    input,
    summary,
    notes,
    files: () => ({
      "labels.csv": labelTable(input, found),
      "areas.geojson": geoJsonChunks(found.areas, { space }),
      ...commonFiles(
        () => pointsReport(input, found, { noise: summary.noise, notes, frame }),
        summary,
      ),
    }),
  };
}

/** One line for every row of the input, so that the two line up; a dropped row has no cluster. */
function labelTable(
  { ids, rows, rowCount }: PointReading,
  { labels, memberships }: PointClustering,
): Iterable<string> {
  const size = memberships ? memberships.length / labels.length : 0;
  function* lines(): Generator<CsvValue[]> {
    for (let row = 0, point = 0; row < rowCount; row++) {
      const isKept = rows[point] === row;
      const line: CsvValue[] = [ids?.[row] ?? row, isKept ? labels[point] : ""];
      const own = memberships?.subarray(point * size, (point + 1) * size);
      if (own) line.push(isKept ? Math.max(...own) : "");
      if (isKept) point++;
      yield line;
    }
  }
  return csvChunks(["id", "cluster", ...(memberships ? ["probability"] : [])], lines());
}
