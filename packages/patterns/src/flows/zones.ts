// Finds the zone that holds a point, by the even-odd rule on an R-tree of each polygon's edges.
// O(log n) a point.
import { InputError, NOISE, type Point, type Space } from "@trajkit/geometry";
import { boxOf, wrapLongitude } from "@trajkit/geometry/internal";
import Flatbush from "flatbush";

type Rings = readonly (readonly Point[])[];

/** A GeoJSON polygon. One that crosses the antimeridian is cut there, or runs on past 180°. */
export type Zone =
  | { readonly type: "Polygon"; readonly coordinates: Rings }
  | { readonly type: "MultiPolygon"; readonly coordinates: readonly Rings[] };

type Holds = (x: number, y: number) => boolean;

/** Gives the index of the smallest zone that holds a point or has it on its border, or -1. */
export function zoneFinder(zones: readonly Zone[], space: Space): (x: number, y: number) => number {
  const parts = zones
    .flatMap((geometry, zone) => {
      const polygons = polygonsOf(geometry, zone);
      const area = polygons.reduce((total, rings) => total + areaOf(rings), 0);
      return polygons.map((rings) => ({ zone, area, rings }));
    })
    .sort((a, b) => a.area - b.area);
  if (parts.length === 0) return () => NOISE;
  const index = new Flatbush(parts.length);
  for (const { rings } of parts) index.add(...boxOf(rings[0].map(([x, y]) => [x, y])));
  index.finish();

  const tests: Holds[] = new Array(parts.length);
  const turns = space === "sphere" ? [0, 360, -360] : [0];
  return (given, y) => {
    let best = parts.length;
    for (const turn of turns) {
      const x = space === "sphere" ? wrapLongitude(given) + turn : given;
      if (x < index.minX || x > index.maxX) continue;
      for (const part of index.search(x, y, x, y)) {
        tests[part] ??= polygonTest(parts[part].rings);
        if (part < best && tests[part](x, y)) best = part;
      }
    }
    return parts[best]?.zone ?? NOISE;
  };
}

function polygonsOf(geometry: Zone, zone: number): readonly Rings[] {
  const polygons = geometry?.type === "Polygon" ? [geometry.coordinates] : geometry?.coordinates;
  const isRing = (ring: readonly Point[]): boolean =>
    ring.length >= 3 && ring.every((point) => Number.isFinite(point[0] + point[1]));
  if (/Polygon$/.test(geometry?.type) && polygons.every((rings) => rings[0] && rings.every(isRing)))
    return polygons;
  throw new InputError("invalid-data", `Zone ${zone} is no GeoJSON Polygon or MultiPolygon.`);
}

/** Zones that overlap lie at one latitude, so square degrees order them as well as square metres. */
function areaOf(rings: Rings): number {
  const [outer, ...holes] = rings.map((ring) => {
    let twice = 0;
    for (let at = 0, before = ring.length - 1; at < ring.length; before = at++)
      twice += (ring[before][0] - ring[at][0]) * (ring[before][1] + ring[at][1] - 2 * ring[0][1]);
    return Math.abs(twice) / 2;
  });
  return holes.reduce((area, hole) => area - hole, outer);
}

function polygonTest(rings: Rings): Holds {
  const edges = rings.flatMap((ring) => ring.map((point, at) => [ring.at(at - 1) as Point, point]));
  const index = new Flatbush(edges.length);
  for (const [[ax, ay], [bx, by]] of edges)
    index.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
  index.finish();
  return (x, y) => {
    let isInside = false;
    for (const edge of index.search(x, y, Infinity, y)) {
      const [a, b] = edges[edge];
      const side = (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
      if (side === 0 && x >= Math.min(a[0], b[0])) return true;
      if (a[1] > y !== b[1] > y && side > 0 === b[1] > a[1]) isInside = !isInside;
    }
    return isInside;
  };
}
