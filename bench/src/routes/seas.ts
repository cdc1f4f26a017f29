// Lon/lat maps to route on: the real Arctic, or generated archipelagos of any size.
import { readFileSync } from "node:fs";
import type { Point } from "@trajkit/geometry";
import { type Random, randomNormal, seededRandom } from "@trajkit/geometry/internal";
import { findRoute, type GeoJson, prepareMap } from "@trajkit/planning";
import { dataPath } from "../settings.js";

export type Polygon = Point[][];

export interface Sea {
  readonly name: string;
  readonly bounds: number[];
  readonly land: Polygon[];
  readonly ice: Polygon[];
  readonly queries: [Point, Point][];
}

export function geoJsonOf(polygons: Polygon[], bbox?: number[]): GeoJson {
  const features = polygons.map((coordinates) => ({
    type: "Feature",
    geometry: { type: "Polygon", coordinates },
  }));
  return { type: "FeatureCollection", bbox, features };
}

export function vertexCount({ land }: Sea): number {
  return land.flat(2).length;
}

/** The polygons of a real file, when `--data` was given. */
export function realPolygons(name: string): Polygon[] | undefined {
  const path = dataPath(`planning/${name}`);
  const collection: GeoJson | undefined = path ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  return collection?.features?.map(({ geometry }) => geometry?.coordinates as Polygon);
}

/** The four columns of a real file of queries that start at `column`. */
export function realQueries(name: string, column: number): [Point, Point][] {
  const rows = readFileSync(dataPath(`planning/${name}`) as string, "utf8")
    .trim()
    .split("\n")
    .slice(1);
  return rows.map((row) => {
    const [sx, sy, gx, gy] = row.split(",").slice(column).map(Number);
    return [
      [sx, sy],
      [gx, gy],
    ];
  });
}

export function arctic(): Sea | undefined {
  const [land, ice] = ["land", "ice-201808"].map((name) => realPolygons(`arctic/${name}.geojson`));
  const bounds = [-103, 69, -78, 82];
  return (
    land &&
    ice && { name: "Arctic", bounds, land, ice, queries: realQueries("arctic/queries.csv", 5) }
  );
}

/** Rough islands of 200 vertices each, with ice fields over them, in a sea of one size. */
export function archipelago(islands: number): Sea {
  const random = seededRandom(islands);
  const bounds = [0, 50, 20, 62];
  const place = (): Point => [20 * random(), 50 + 12 * random()];
  const blobs = (count: number, size: number, parts: number): Polygon[] =>
    Array.from({ length: count }, () => {
      const [lon, lat] = place();
      const radius = size * (0.3 + random());
      const ring = [0, 1, 2, 3, 4].map((k) => [
        lon + 1.8 * radius * Math.cos(0.4 * Math.PI * k),
        lat + radius * Math.sin(0.4 * Math.PI * k),
      ]);
      return [roughened([...ring, ring[0]], parts, random)];
    });
  const land = blobs(islands, 3.2 / Math.sqrt(islands), 40);
  const map = prepareMap(geoJsonOf(land, bounds), { clearance: 3000 });
  const queries: [Point, Point][] = [];
  while (queries.length < 20) {
    const query: [Point, Point] = [place(), place()];
    if (findRoute(map, ...query).found) queries.push(query);
  }
  return { name: `${islands} islands`, bounds, land, ice: blobs(12, 1.3, 12), queries };
}

/** The same sea with ten times the vertices along its coasts. */
export function tenTimesFiner(sea: Sea): Sea {
  const random = seededRandom(1);
  const [west, south, east, north] = sea.bounds;
  const isCut = ([lon, lat]: Point): boolean =>
    lon <= west || lon >= east || lat <= south || lat >= north;
  const land = sea.land.map((rings) => rings.map((ring) => roughened(ring, 10, random, isCut)));
  return { ...sea, name: `${sea.name}, ten times finer`, land };
}

/** Each edge as `parts` edges, by moving points near the middle aside, at every scale. */
function roughened(
  ring: Point[],
  parts: number,
  random: Random,
  isCut = (_: Point): boolean => false,
): Point[] {
  const split = (a: Point, b: Point, count: number): Point[] => {
    if (count === 1) return [b];
    const first = count >> 1;
    const aside = isCut(a) && isCut(b) ? 0 : 0.12 * randomNormal(random);
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const shrink = Math.cos((a[1] * Math.PI) / 180);
    const middle = [
      a[0] + (first / count) * dx - (aside * dy) / shrink,
      a[1] + (first / count) * dy + aside * dx * shrink,
    ];
    return [...split(a, middle, first), ...split(middle, b, count - first)];
  };
  return [ring[0], ...ring.slice(1).flatMap((point, k) => split(ring[k], point, parts))];
}
