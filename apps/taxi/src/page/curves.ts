// Figures 7 to 9: the criteria against the number of clusters.
import type { Criteria } from "@trajkit/evaluation";
import type { Block, Chart, Series, Table } from "@trajkit/report";
import {
  type Compared,
  DISTANCE_NAMES,
  LAST_JUDGED,
  METHODS,
  type Method,
  titleOf,
} from "../paper.js";
import { type Measure, meanPlace, placeOf, type Results, ranked, shareOf } from "../results.js";

const MEASURES: Record<Measure, string> = {
  meanWithinLike: "Within-Like / K",
  meanBetweenLike: "Between-Like / K",
  withinLike: "Within-Like",
  betweenLike: "Between-Like",
  meanDistanceToExemplar: "Mean distance to exemplar",
  betweenLikePerTrip: "Between-Like per trip",
};

function chartOf(id: string, title: string, y: string, series: Series[], marked?: number): Chart {
  return {
    type: "chart",
    id,
    title,
    x: { label: "Number of clusters, K", zero: true },
    y: { label: y, zero: true },
    series,
    markers: marked === undefined ? [] : [{ x: marked, label: `K = ${marked}` }],
  };
}

export function methodBlocks({ distances: { sspd }, settings }: Results): Block[] {
  const chart = (letter: string, measure: keyof Criteria & Measure, title: string): Chart => {
    const series = (Object.keys(METHODS) as Method[]).map(
      (method): Series => ({
        name: METHODS[method],
        style: method === "affinity" ? "dots" : "line",
        points: sspd.curves[method].map((point: Criteria) => [point.clusters, point[measure]]),
      }),
    );
    const label = `${MEASURES[measure]} (${settings.unit ?? "data units"})`;
    return chartOf(
      `figure-7${letter}`,
      `Figure 7${letter}. ${title}`,
      label,
      series,
      settings.clusters,
    );
  };
  return [
    { type: "heading", text: "Methods and the number of clusters" },
    {
      type: "text",
      text: "Within-Like adds up each cluster’s mean distance to its exemplar; Between-Like adds up the distances from the exemplars to the exemplar of all trips. As Definition 16 prints them, both are sums that gain a term with every cluster (7a, 7b). The falling curve that the paper describes needs a division by K (7c, 7d). All use SSPD; each dot is affinity propagation at one preference.",
    },
    {
      type: "row",
      blocks: [
        chart("a", "withinLike", "Within-Like, as printed"),
        chart("b", "betweenLike", "Between-Like, as printed"),
      ],
    },
    {
      type: "row",
      blocks: [
        chart("c", "meanWithinLike", "Within-Like per cluster"),
        chart("d", "meanBetweenLike", "Between-Like per cluster"),
      ],
    },
    {
      type: "row",
      blocks: [
        chart("e", "meanDistanceToExemplar", "The spread per trip"),
        {
          type: "text",
          text: "A mean over clusters rewards a method that splits off lone trips, since a cluster of one has no spread, and its exemplar lies far out. Single linkage does just that. Figure 7e, which is not in the paper, weighs every trip alike and cannot be lowered in this way.",
        },
      ],
    },
  ];
}

function crossTable(results: Results, method: Compared, figure: number): Table {
  const partition = (name: (typeof DISTANCE_NAMES)[number]) =>
    results.distances[name].partitions[method];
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
    const chart = (letter: string, measure: Measure, title: string): Chart => {
      const last = method === "ward" ? Math.max(LAST_JUDGED, results.settings.clusters) : Infinity;
      const series = DISTANCE_NAMES.map((name): Series => {
        const found = results.distances[name];
        const points = found.curves[method]
          .slice(0, last)
          .filter((point) => measure in point)
          .map((point) => [point.clusters, shareOf(found, point, measure)] as const);
        return { name: titleOf(name), style: method === "ward" ? "line" : "both", points };
      });
      const label = `${MEASURES[measure]} (all trips’ spread = 1)`;
      const marked = method === "ward" ? results.settings.clusters : undefined;
      return chartOf(
        `figure-${figure}${letter}`,
        `Figure ${figure}${letter}. ${METHODS[method]}: ${title}`,
        label,
        series,
        marked,
      );
    };
    return [
      {
        type: "row",
        blocks: [
          chart("a", "meanWithinLike", "Within-Like per cluster"),
          chart("b", "meanBetweenLike", "Between-Like per cluster"),
        ],
      },
      crossTable(results, method, figure),
      {
        type: "row",
        blocks: [
          chart("d", "meanDistanceToExemplar", "Within-Like per trip"),
          chart("e", "betweenLikePerTrip", "Between-Like per trip"),
        ],
      },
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
