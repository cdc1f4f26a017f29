// The kinds of result folder. Each marker is a field that every release has written for that kind.
import type { ResultKind } from "@trajkit/io/node";
import type { OutputOptions } from "./outputs/options.js";

export const MODEL_FILE = "model.jsonl";
export const ROWS_FILE = "rows.csv";

export const SUMMARY = "summary.json";

export function geometryFile(name: string, format: OutputOptions["format"]): string {
  return `${name}.${format === "geoparquet" ? "parquet" : "geojson"}`;
}

export function tripFiles(geometry: string, { format, labelRows }: OutputOptions): string[] {
  const rows = labelRows ? [ROWS_FILE] : [];
  return [
    "trips.csv",
    "stops.csv",
    ...rows,
    geometryFile(geometry, format),
    "report.html",
    SUMMARY,
  ];
}

export const tripList = (options: OutputOptions): ResultKind => ({
  name: "list of trips",
  files: tripFiles("trips", options),
  marker: [SUMMARY, /^ {2}"format": "trajkit-trips"/m],
});

export const clustering = (options: OutputOptions): ResultKind => ({
  name: "clustering",
  files: ["labels.csv", ...tripFiles("clusters", options), MODEL_FILE],
  marker: [SUMMARY, /^ {2}"silhouette":/m],
});

export const assignment = (options: OutputOptions): ResultKind => ({
  name: "assignment",
  files: ["labels.csv", ...tripFiles("clusters", options)],
  marker: [SUMMARY, /^ {2}"assignedTo":/m],
});

export const POINT_CLUSTERING: ResultKind = {
  name: "clustering of points",
  files: ["labels.csv", "areas.geojson", "report.html", SUMMARY],
  marker: [SUMMARY, /^ {2}"columns":/m],
};
