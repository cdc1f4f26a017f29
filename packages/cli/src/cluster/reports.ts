// The two kinds of report.html: of new clusters, and of trips assigned to earlier ones.
import { basename } from "node:path";
import { idOf, NOISE, subset, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import type { Assignment, Clustering, ClusterModel } from "@trajkit/pipeline";
import { type Block, clusterReport, type Report } from "@trajkit/report";
import { choiceOf, inMetres } from "../distance/settings.js";
import { withoutFolders } from "../shared/folders.js";
import type { ClusterRow, Outlier } from "./describe.js";
import { choiceReason } from "./notes.js";

const SCORE_LABELS = {
  gap: "How far the last split stands out",
  saving: "Net share of the distance to exemplars saved",
};

const MAP_ID = "clusters";
const MOST_INPUTS_NAMED = 3;

/** What both reports take from the run. */
export interface Setting {
  readonly set: TrajectorySet;
  readonly inputs: readonly string[];
  readonly notes: readonly string[];
  /** The value of `--basemap`. */
  readonly basemap?: string;
}

function frameOf({ inputs, basemap }: Setting): Pick<Report, "subtitle" | "basemap"> {
  return {
    subtitle:
      inputs.length > MOST_INPUTS_NAMED
        ? formatCount(inputs.length, "input")
        : inputs.map((input) => basename(input)).join(", "),
    basemap: basemap === undefined ? undefined : { url: basemap },
  };
}

function notesOf({ notes, inputs }: Setting): string[] {
  return notes.map((text) => withoutFolders(text, inputs));
}

/** The report of `trajkit cluster`. */
export function clusteringReport(setting: Setting, result: Clustering): Report {
  const { choice, model } = result;
  return clusterReport(
    {
      trajectories: setting.set,
      labels: result.labels,
      exemplars: result.clusters.map(({ exemplar }) => exemplar),
      distances: result.exemplarDistances,
      curve: choice && {
        label: SCORE_LABELS[choice.basis],
        points: choice.curve.map(({ clusters, score }) => [clusters, score]),
        caption: `${choiceReason(choice)} The highest score wins; --clusters sets another number.`,
      },
    },
    {
      ...frameOf(setting),
      distanceUnit: inMetres(model.distance, setting.set.space) ? "m" : undefined,
      facts: { Distance: choiceOf(model.distance), Method: result.method },
      notes: notesOf(setting),
    },
  );
}

/** The report of `trajkit cluster --assign-to`. */
export function assignmentReport(
  setting: Setting,
  assignment: Assignment,
  model: ClusterModel,
  {
    assignedTo,
    perCluster,
    outliers,
  }: { assignedTo: string; perCluster: ClusterRow[]; outliers: Outlier[] },
): Report {
  const { set } = setting;
  const unit = inMetres(model.distance, set.space) ? " (m)" : "";
  const facts = {
    Trips: trajectoryCount(set),
    Clusters: perCluster.length,
    Distance: choiceOf(model.distance),
  };
  return {
    title: `Trips assigned to the clusters of ${basename(assignedTo)}`,
    ...frameOf(setting),
    blocks: [
      { type: "facts", facts },
      mapOf(set, assignment, model),
      { type: "row", blocks: [clusterTable(perCluster, unit), outlierTable(outliers, unit)] },
      { type: "heading", text: "Notes" },
      ...notesOf(setting).map((text): Block => ({ type: "text", text })),
    ],
  };
}

function mapOf(
  set: TrajectorySet,
  { labels }: Assignment,
  { references, exemplars }: ClusterModel,
): Block {
  return {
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
}

function clusterTable(rows: readonly ClusterRow[], unit: string): Block {
  return {
    type: "table",
    title: "Clusters",
    columns: ["Cluster", "Trips", `Spread${unit}`, "Exemplar"],
    rows: rows.map(({ cluster, size, spread, exemplar }) => [
      String(cluster),
      size,
      spread,
      exemplar,
    ]),
    link: { map: MAP_ID, groups: rows.map(({ cluster }) => cluster) },
    caption: "Spread is the mean distance from a cluster's new trips to its earlier exemplar.",
  };
}

function outlierTable(outliers: readonly Outlier[], unit: string): Block {
  return {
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
}
