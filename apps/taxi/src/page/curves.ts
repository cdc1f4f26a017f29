// Figures 7 to 9: the criteria against the number of clusters.
import type { Criteria } from "@trajkit/evaluation";
import type { Block, Chart, Series, Table } from "@trajkit/report";
import {
  type Compared,
  DISTANCE_NAMES,
  type DistanceName,
  LAST_JUDGED,
  METHODS,
  type Method,
  titleOf,
} from "../paper.js";
import { type Measure, meanPlace, placeOf, type Results, ranked, shareOf } from "../results.js";

const MEASURES: Record<Measure, string> = {
  withinLike: "Within-Like, as printed",
  betweenLike: "Between-Like, as printed",
  meanWithinLike: "Within-Like per cluster",
  meanBetweenLike: "Between-Like per cluster",
  meanDistanceToExemplar: "Within-Like per trip",
  betweenLikePerTrip: "Between-Like per trip",
};

/** A measure against K. `figure` is its number and letter, and `marked` a K to point out. */
function chartOf(
  figure: string,
  subject: string,
  measure: Measure,
  unit: string,
  series: Series[],
  marked?: number,
): Chart {
  return {
    type: "chart",
    id: `figure-${figure}`,
    title: `Figure ${figure}. ${subject}: ${MEASURES[measure]}`,
    x: { label: "Number of clusters, K", zero: true },
    y: { label: `${MEASURES[measure]} (${unit})`, zero: true },
    series,
    markers: marked === undefined ? [] : [{ x: marked, label: `K = ${marked}` }],
  };
}

const row = (...blocks: Block[]): Block => ({ type: "row", blocks });

export function methodBlocks({ distances: { sspd }, settings }: Results): Block[] {
  const chart = (letter: string, measure: keyof Criteria & Measure): Chart => {
    const series = (Object.keys(METHODS) as Method[]).map(
      (method): Series => ({
        name: METHODS[method],
        style: method === "affinity" ? "dots" : "line",
        points: sspd.curves[method].map((point: Criteria) => [point.clusters, point[measure]]),
      }),
    );
    return chartOf(
      `7${letter}`,
      "SSPD",
      measure,
      settings.unit ?? "data units",
      series,
      settings.clusters,
    );
  };
  return [
    { type: "heading", text: "Methods and the number of clusters" },
    {
      type: "text",
      text: "Within-Like adds up each cluster’s mean distance to its exemplar; Between-Like adds up the distances from the exemplars to the exemplar of all trips. As Definition 16 prints them, both are sums that gain a term with every cluster (7a, 7b). The falling curve that the paper describes needs a division by K (7c, 7d). Each dot is affinity propagation at one preference.",
    },
    row(chart("a", "withinLike"), chart("b", "betweenLike")),
    row(chart("c", "meanWithinLike"), chart("d", "meanBetweenLike")),
    row(chart("e", "meanDistanceToExemplar"), {
      type: "text",
      text: "A mean over clusters rewards a method that splits off lone trips, since a cluster of one has no spread, and its exemplar lies far out. Single linkage does just that. Figure 7e, which is not in the paper, weighs every trip alike and cannot be lowered in this way.",
    }),
  ];
}

function crossTable(results: Results, method: Compared, figure: number): Table {
  const partition = (name: DistanceName) => results.distances[name].partitions[method];
  return {
    type: "table",
    id: `figure-${figure}c`,
    title: `Figure ${figure}c. Each distance’s clusters, measured by every distance`,
    columns: [
      "Clusters made with",
      "K",
      ...DISTANCE_NAMES.map((judge) => `By ${titleOf(judge)}`),
      { name: "Mean place by the other five", decimals: 1 },
    ],
    rows: ranked((name) => meanPlace(results, method, name)).map((maker) => [
      titleOf(maker),
      partition(maker).criteria.clusters,
      ...DISTANCE_NAMES.map((judge) => {
        const value = partition(maker).judgedBy[judge];
        return placeOf(results, method, maker, judge) === 1
          ? { value, tone: "good" as const }
          : value;
      }),
      meanPlace(results, method, maker),
    ]),
    caption: `Within-Like per cluster, as a share of its value at K = 1. Compare down a column, where the lowest is marked.${method === "affinity" ? " K differs from row to row, and a larger K tends to lower every measure." : ""}`,
  };
}

export function distanceBlocks(results: Results): Block[] {
  const comparison = (method: Compared, figure: number): Block[] => {
    const chart = (letter: string, measure: Measure): Chart => {
      const last = method === "ward" ? Math.max(LAST_JUDGED, results.settings.clusters) : Infinity;
      const series = DISTANCE_NAMES.map((name): Series => {
        const found = results.distances[name];
        const points = found.curves[method]
          .slice(0, last)
          .filter((point) => measure in point)
          .map((point) => [point.clusters, shareOf(found, point, measure)] as const);
        return { name: titleOf(name), style: method === "ward" ? "line" : "both", points };
      });
      const marked = method === "ward" ? results.settings.clusters : undefined;
      return chartOf(
        figure + letter,
        METHODS[method],
        measure,
        "all trips’ spread = 1",
        series,
        marked,
      );
    };
    return [
      row(chart("a", "meanWithinLike"), chart("b", "meanBetweenLike")),
      crossTable(results, method, figure),
      row(chart("d", "meanDistanceToExemplar"), chart("e", "betweenLikePerTrip")),
    ];
  };
  return [
    { type: "heading", text: "The six distances" },
    {
      type: "text",
      text: "SSPD is a mean, Hausdorff a maximum, DTW a sum and LCSS a fraction, so their raw criteria cannot be compared. Each is divided here by its own Within-Like at K = 1, the spread of all trips. In the charts, as in the paper, each distance judges its own clusters. The tables let every distance judge every other’s. Affinity propagation runs at the paper’s preference, and at half and twice that.",
    },
    ...comparison("ward", 8),
    ...comparison("affinity", 9),
  ];
}
