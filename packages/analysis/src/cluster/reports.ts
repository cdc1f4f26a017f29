// The two kinds of report.html: of new clusters, and of trips assigned to earlier ones.
import { idOf, NOISE, subset } from "@trajkit/geometry";
import type { Clustering } from "@trajkit/pipeline";
import { type Block, clusterReport, type Report } from "@trajkit/report";
import { type ReportFrame, reportNotes } from "../folder.js";
import { choiceReason } from "./notes.js";
import type { ClusterResult } from "./result.js";

const SCORE_LABELS = {
  gap: "How far the last split stands out",
  saving: "Net share of the distance to exemplars saved",
};

const MAP_ID = "clusters";

type Parts = Pick<ClusterResult, "summary" | "notes" | "set" | "model">;

export function clusteringReport(
  { summary, notes, set, model }: Parts,
  found: Clustering,
  frame: ReportFrame,
): Report {
  const { choice } = found;
  const settings = Object.entries(model.settings).map(([name, value]) => [name, `${value}`]);
  return clusterReport(
    {
      trajectories: set,
      labels: found.labels,
      exemplars: found.clusters.map(({ exemplar }) => exemplar),
      distances: found.exemplarDistances,
      curve: choice && {
        label: SCORE_LABELS[choice.basis],
        points: choice.curve.map(({ clusters, score }) => [clusters, score]),
        caption: `${choiceReason(choice)} The highest score wins.`,
      },
    },
    {
      ...frame,
      distanceUnit: summary.unit ?? undefined,
      facts: { Distance: summary.distance, ...Object.fromEntries(settings), Method: found.method },
      notes: reportNotes(notes),
    },
  );
}

export function assignmentReport(
  { summary, notes, set, model }: Parts,
  labels: Int32Array,
  frame: ReportFrame,
): Report {
  const { perCluster, outliers } = summary;
  const { references, exemplars } = model;
  const unit = summary.unit ? ` (${summary.unit})` : "";
  const map: Block = {
    type: "map",
    id: MAP_ID,
    space: set.space,
    layers: [
      { type: "lines", name: "Trips", data: set, groups: labels },
      {
        type: "lines",
        name: "Earlier exemplars",
        data: subset(references, exemplars),
        groups: [...exemplars.keys()],
        labels: Array.from(exemplars, (exemplar) => idOf(references, exemplar)),
        width: 3,
        arrows: true,
        numbered: true,
      },
    ],
  };
  const clusterTable: Block = {
    type: "table",
    title: "Clusters",
    columns: ["Cluster", "Trips", `Spread${unit}`, "Exemplar"],
    rows: perCluster.map(({ cluster, size, spread, exemplar }) => [
      String(cluster),
      size,
      spread,
      exemplar,
    ]),
    link: { map: MAP_ID, groups: perCluster.map(({ cluster }) => cluster) },
    caption: "Spread is the mean distance from a cluster's new trips to its earlier exemplar.",
  };
  const outlierTable: Block = {
    type: "table",
    title: "Outliers",
    columns: ["Trip", "Cluster", `Distance${unit}`],
    rows: outliers.map(({ id, cluster, outlierScore }) => [
      id,
      cluster === NOISE ? "noise" : String(cluster),
      outlierScore,
    ]),
    link: {
      map: MAP_ID,
      groups: outliers.map(({ cluster }) => cluster),
      items: outliers.map(({ id }) => id),
    },
    caption: "The trips that are farthest from any trip of the earlier result.",
  };
  return {
    title: `Trips assigned to the clusters of ${summary.assignedTo}`,
    ...frame,
    blocks: [
      {
        type: "facts",
        facts: {
          Trips: summary.trajectories,
          Clusters: summary.clusters,
          Distance: summary.distance,
        },
      },
      map,
      { type: "row", blocks: [clusterTable, outlierTable] },
      { type: "heading", text: "Notes" },
      ...reportNotes(notes).map((text): Block => ({ type: "text", text })),
    ],
  };
}
