// The kinds of result folder. Each marker is a field that every release has written for that kind.
const COMMON = ["labels.csv", "report.html", "summary.json"] as const;

export const MODEL_FILE = "model.jsonl";

export const CLUSTERING = {
  name: "clustering",
  files: [...COMMON, "clusters.geojson", MODEL_FILE],
  marker: ["summary.json", /^ {2}"silhouette":/m],
} as const;

export const ASSIGNMENT = {
  name: "assignment",
  files: [...COMMON, "clusters.geojson"],
  marker: ["summary.json", /^ {2}"assignedTo":/m],
} as const;

export const POINT_CLUSTERING = {
  name: "clustering of points",
  files: [...COMMON, "areas.geojson"],
  marker: ["summary.json", /^ {2}"columns":/m],
} as const;
