// Small maps for tests.
import { seededRandom } from "@trajkit/geometry/internal";

export const closed = (ring) => [...ring, ring[0]];

export const box = (west, south, east, north) =>
  closed([
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ]);

export const feature = (type, coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: { type, coordinates },
});

export const collection = (features, members = {}) => ({
  type: "FeatureCollection",
  features,
  ...members,
});

/** GeoJSON of polygons that have one ring each. */
export const islands = (rings, members) =>
  collection(
    rings.map((ring) => feature("Polygon", [ring])),
    members,
  );

/** Overlapping polygons in a square of side 100: stars of either winding, some holed or self-crossing. */
export function randomPolygons(random, count) {
  return Array.from({ length: count }, () => {
    const [x, y, size, kind] = [100 * random(), 100 * random(), 6 + 16 * random(), random()];
    const corners = 3 + Math.floor(6 * random());
    const star = (radius) =>
      Array.from({ length: corners }, (_, corner) => {
        const angle = 2 * Math.PI * (kind < 0.2 ? random() : (corner + random()) / corners);
        const reach = radius * (0.4 + 0.6 * random());
        return [x + reach * Math.cos(angle), y + reach * Math.sin(angle) * (kind < 0.6 ? 1 : -1)];
      });
    return kind > 0.85 ? [closed(star(size)), closed(star(size / 4))] : [closed(star(size))];
  });
}

/** A random map with queries whose ends may be anywhere. */
export function randomScene(seed, count = 9, queries = 3) {
  const random = seededRandom(seed);
  const point = () => [100 * random(), 100 * random()];
  const polygons = randomPolygons(random, count);
  return { random, polygons, queries: Array.from({ length: queries }, () => [point(), point()]) };
}

/** A wavy island with many vertices, in lon/lat. */
export const coast = (lon, lat, radius, corners = 60) =>
  closed(
    Array.from({ length: corners }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / corners;
      const reach = radius * (1 + 0.2 * Math.sin(5 * angle + 1));
      return [lon + reach * Math.cos(angle), lat + reach * Math.sin(angle)];
    }),
  );

/** Settings for a property test. Set MORE_RUNS=50 to explore fifty times as many cases. */
export const runs = (count) => ({
  numRuns: count * Number(process.env.MORE_RUNS ?? 1),
  endOnFailure: true,
});
