// An independent check of routes against the coast as it is published, in plain lon/lat.
import { createRequire } from "node:module";
import Flatbush from "flatbush";
import { feature } from "topojson-client";
import { PASSAGES } from "../src/passages.js";

const world = createRequire(import.meta.url)("world-atlas/land-10m.json");
const wrapped = (lon) => lon - 360 * Math.round(lon / 360);
const legsOf = (line) => line.slice(1).map((point, k) => [line[k], point]);
const near = ([lon, lat], to) => [to + wrapped(lon - to), lat];
const side = (a, b, p) => (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);

const edges = feature(world, world.objects.land)
  .features[0].geometry.coordinates.flat()
  .flatMap(legsOf)
  .map(([a, b]) => [a, near(b, a[0])]);
const index = new Flatbush(edges.length);
const boxOf = ([a, b]) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
];
for (const edge of edges) index.add(...boxOf(edge));
index.finish();

/** The shares of the way from `a` to `b` at which the coast is crossed. */
function crossings(a, b) {
  return [-360, 0, 360].flatMap((turn) => {
    const from = [wrapped(a[0]) + turn, a[1]];
    const to = [from[0] + b[0] - a[0], b[1]];
    return index.search(...boxOf([from, to])).flatMap((edge) => {
      const [c, d] = edges[edge];
      const [before, after] = [side(c, d, from), side(c, d, to)];
      const crosses = before * after < 0 && side(from, to, c) > 0 !== side(from, to, d) > 0;
      return crosses ? [before / (before - after)] : [];
    });
  });
}

/** The North Pole is water. */
export const isOnLand = ([lon, lat]) => crossings([lon, lat], [lon, 90]).length % 2 === 1;

export const placesOf = (text = "") =>
  text
    .split(";")
    .filter(Boolean)
    .map((line) => line.split(",").map((place) => place.trim().split(" ").map(Number)));

function kilometresToLeg(point, leg) {
  const [a, b] = leg.map(([lon, lat]) => [
    111.2 * wrapped(lon - point[0]) * Math.cos((point[1] * Math.PI) / 180),
    111.2 * (lat - point[1]),
  ]);
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = Math.max(0, Math.min(1, -(a[0] * dx + a[1] * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a[0] + along * dx, a[1] + along * dy);
}

/** Points of a route that are on land, and over a kilometre from the channels that it lists. */
export function groundings({ points, passages }) {
  const channels = passages.flatMap((name) => placesOf(PASSAGES[name].channel).flatMap(legsOf));
  let ashore = isOnLand(points[0]);
  return legsOf(points)
    .flatMap(([a, b]) => {
      const at = (share) => [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
      const stops = [0, ...crossings(a, b).sort((one, other) => one - other), 1];
      return legsOf(stops).flatMap(([from, to], k) => {
        if (k > 0) ashore = !ashore;
        return ashore ? [from, (from + to) / 2, to].map(at) : [];
      });
    })
    .filter((point) => !channels.some((leg) => kilometresToLeg(point, leg) < 1));
}
