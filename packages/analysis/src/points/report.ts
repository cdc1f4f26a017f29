import type { PointClustering } from "@trajkit/clustering/points";
import { NOISE } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import type { PointReading } from "@trajkit/io";
import type { Block, Layer, Report, TableColumn } from "@trajkit/report";
import { type ReportFrame, reportNotes } from "../folder.js";

const LISTED_CLUSTERS = 500;
/** A page with more points than this is slow to open, and shows no more. */
const DRAWN_POINTS = 100_000;

export function pointsReport(
  input: PointReading,
  found: PointClustering,
  { noise, notes, frame }: { noise: number; notes: readonly string[]; frame: ReportFrame },
): Report {
  const [points, clusters] = [found.labels.length, found.clusters.length];
  return {
    title: `${formatCount(clusters, "cluster")} of ${formatCount(points, "point")}`,
    ...frame,
    blocks: [
      {
        type: "facts",
        facts: { Points: points, Clusters: clusters, Noise: noise, Method: found.method },
      },
      ...mapBlocks(input, found),
      ...detailBlocks(input, found),
      { type: "text", text: reportNotes(notes).join(" ") },
    ],
  };
}

/** The first two coordinates of some points. */
function pairsOf({ coordinates, dimensions }: PointReading, points: Int32Array): Float64Array {
  const pairs = new Float64Array(2 * points.length);
  for (let at = 0; at < pairs.length; at++) {
    pairs[at] = coordinates[points[at >> 1] * dimensions + (at & 1)];
  }
  return pairs;
}

/** The map of points and outlines; nothing for points on a single axis. */
function mapBlocks(input: PointReading, { labels, areas }: PointClustering): Block[] {
  if (input.dimensions < 2) return [];
  const stride = Math.max(labels.length / DRAWN_POINTS, 1);
  const drawn = new Int32Array(Math.min(labels.length, DRAWN_POINTS)).map((_, at) => at * stride);
  const dots = (name: string, points: Int32Array): Layer[] => {
    const { ids, rows } = input;
    const layer: Layer = {
      type: "points",
      name,
      data: pairsOf(input, points),
      groups: points.map((point) => labels[point]),
      labels: ids && Array.from(points, (point) => ids[rows[point]]),
    };
    return points.length > 0 ? [layer] : [];
  };
  const polygons = areas.flatMap(({ geometry, properties: { cluster, points } }) =>
    (geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates).map((rings) => ({
      rings,
      cluster,
      label: formatCount(points, "point"),
    })),
  );
  const outlineLayer: Layer = {
    type: "polygons",
    name: "Areas",
    data: polygons.map(({ rings }) => rings),
    groups: polygons.map(({ cluster }) => cluster),
    labels: polygons.map(({ label }) => label),
  };
  const captions = [
    stride > 1 ? `The map shows ${formatCount(drawn.length, "point")}; the areas are of all.` : "",
    input.dimensions > 2 ? `It shows ${input.columns[0]} against ${input.columns[1]} only.` : "",
  ];
  const layers = [
    ...(polygons.length > 0 ? [outlineLayer] : []),
    ...dots(
      "Noise",
      drawn.filter((point) => labels[point] === NOISE),
    ),
    ...dots(
      "Points in clusters",
      drawn.filter((point) => labels[point] !== NOISE),
    ),
  ];
  return [
    { type: "map", id: "map", space: input.space, layers, caption: captions.join(" ").trim() },
  ];
}

/** The table of clusters, and a mixture's choice of size. */
function detailBlocks(input: PointReading, { clusters, curve }: PointClustering): Block[] {
  const onSphere = input.space === "sphere";
  const listed = clusters.slice(0, LISTED_CLUSTERS);
  const centreColumns = input.columns.map(
    (name): TableColumn => (onSphere ? { name, decimals: 4 } : name),
  );
  const areaColumns = onSphere
    ? ["Area (km²)", "Points per km²"]
    : ["Area", "Points per unit of area"];
  const blocks: Block[] = [];
  if (listed.length > 0) {
    blocks.push({
      type: "table",
      title:
        listed.length < clusters.length ? `The ${LISTED_CLUSTERS} largest clusters` : "Clusters",
      caption: "The coordinates are those of each cluster's centre.",
      columns: [
        "Cluster",
        "Points",
        ...centreColumns,
        ...(input.dimensions === 2 ? areaColumns : []),
      ],
      rows: listed.map(({ cluster, points, centre, area }) => {
        const shown = area && (onSphere ? area / 1e6 : area);
        return [cluster, points, ...centre, ...(shown ? [shown, points / shown] : [])];
      }),
      link:
        input.dimensions < 2
          ? undefined
          : { map: "map", groups: listed.map(({ cluster }) => cluster) },
    });
  }
  if (curve && curve.length > 1) {
    blocks.push({
      type: "chart",
      title: "Choice of the number of clusters",
      caption: "The lowest score wins.",
      x: { label: "Clusters" },
      y: { label: "BIC" },
      series: [
        { name: "BIC", style: "both", points: curve.map(({ clusters, bic }) => [clusters, bic]) },
      ],
    });
  }
  return blocks;
}
