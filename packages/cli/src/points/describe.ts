// What `trajkit points` says about its clusters, on the terminal and in the report.
import type { Outline } from "@trajkit/clustering/points";
import { NOISE } from "@trajkit/geometry";
import { centreOf, formatCount, membersOf, sizeOrder } from "@trajkit/geometry/internal";
import type { PointReading } from "@trajkit/io";
import type { Block, Column, Layer } from "@trajkit/report";
import { formatNumber } from "../shared/format.js";
import type { Found } from "./methods.js";

/** One cluster. `area` is in square metres on the sphere; only two dimensions have one. */
export interface Spot {
  readonly cluster: number;
  readonly points: number;
  readonly centre: number[];
  readonly area?: number;
}

const PRINTED_SPOTS = 10;
const LISTED_SPOTS = 500;
/** A page with more points than this is slow to open, and shows no more. */
const DRAWN_POINTS = 100_000;

/** The labels again, with the largest cluster as 0. */
export function numberBySize(labels: Int32Array): Int32Array {
  const sizes = membersOf(labels).map((members) => members.length);
  return labels.map(sizeOrder(sizes).renumber);
}

/** The size, centre and area of each cluster. */
export function spotsOf(input: PointReading, labels: Int32Array, areas: Outline[]): Spot[] {
  const { coordinates, dimensions, space } = input;
  return membersOf(labels).map((members, cluster) => {
    const own = (axis: number): Float64Array =>
      new Float64Array(members).map((point) => coordinates[point * dimensions + axis]);
    const centre =
      space === "sphere"
        ? centreOf(pairsOf(input, members), space)
        : input.columns.map((_, axis) => own(axis).reduce((a, b) => a + b) / members.length);
    return { cluster, points: members.length, centre, area: areas[cluster]?.properties.area };
  });
}

/** The first two coordinates of some points. */
function pairsOf({ coordinates, dimensions }: PointReading, points: Int32Array): Float64Array {
  const pairs = new Float64Array(2 * points.length);
  for (let at = 0; at < pairs.length; at++) {
    pairs[at] = coordinates[points[at >> 1] * dimensions + (at & 1)];
  }
  return pairs;
}

/** One line for each of the largest clusters. */
export function spotLines({ space }: PointReading, spots: readonly Spot[]): string[] {
  const lines = spots.slice(0, PRINTED_SPOTS).map(({ cluster, points, centre, area }) => {
    const place = centre.map((value) =>
      space === "sphere" ? value.toFixed(4) : +value.toPrecision(7),
    );
    const extent =
      area === undefined
        ? ""
        : `, over ${space === "sphere" ? `${formatNumber(area / 1e6)} km²` : `an area of ${formatNumber(area)}`}`;
    return `  ${cluster}: ${formatCount(points, "point")} round ${place.join(", ")}${extent}`;
  });
  const more = spots.length - lines.length;
  return more > 0 ? [...lines, `  and ${formatCount(more, "smaller cluster")}`] : lines;
}

/** The map of points and outlines; nothing for points on a single axis. */
export function mapBlocks(input: PointReading, labels: Int32Array, areas: Outline[]): Block[] {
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
export function detailBlocks(
  input: PointReading,
  spots: readonly Spot[],
  { curve }: Found,
): Block[] {
  const onSphere = input.space === "sphere";
  const listed = spots.slice(0, LISTED_SPOTS);
  const centreColumns = input.columns.map(
    (name): Column => (onSphere ? { name, decimals: 4 } : name),
  );
  const areaColumns = onSphere ? ["Area (km²)", "Points a km²"] : ["Area", "Points a unit of area"];
  const blocks: Block[] = [];
  if (listed.length > 0) {
    blocks.push({
      type: "table",
      title: listed.length < spots.length ? `The ${LISTED_SPOTS} largest clusters` : "Clusters",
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
          : { map: "map", groups: listed.map((spot) => spot.cluster) },
    });
  }
  if (curve && curve.length > 1) {
    blocks.push({
      type: "chart",
      title: "Choice of the number of clusters",
      caption: "The lowest score wins; --clusters sets another number.",
      x: { label: "Clusters" },
      y: { label: "BIC" },
      series: [
        { name: "BIC", style: "both", points: curve.map(({ clusters, bic }) => [clusters, bic]) },
      ],
    });
  }
  return blocks;
}
