// Judges planar corridors by definition, with none of the code under test.
import Flatbush from "flatbush";

/** Returns a search for the segments of some lines within a distance of a point. */
function segmentSearch(lines) {
  const segments = lines.flatMap((points, line) =>
    points.slice(1).map((b, at) => ({ line, a: points[at], b })),
  );
  const tree = new Flatbush(segments.length);
  for (const { a, b } of segments) {
    tree.add(
      Math.min(a[0], b[0]),
      Math.min(a[1], b[1]),
      Math.max(a[0], b[0]),
      Math.max(a[1], b[1]),
    );
  }
  tree.finish();
  return ([x, y], radius) =>
    tree.search(x - radius, y - radius, x + radius, y + radius).flatMap((index) => {
      const { line, a, b } = segments[index];
      const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
      const way = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
      const along = (x - a[0]) * way[0] + (y - a[1]) * way[1];
      const foot = Math.min(Math.max(along, 0), length);
      const away = Math.hypot(a[0] + foot * way[0] - x, a[1] + foot * way[1] - y);
      return away <= radius ? [{ line, way, away, isBeside: along === foot }] : [];
    });
}

/** Points along a line, each with its direction and the length that it stands for. */
function samplesOf(points, spacing) {
  return points.slice(1).flatMap((b, at) => {
    const a = points[at];
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    const count = Math.ceil(length / spacing);
    return Array.from({ length: count }, (_, k) => ({
      point: [0, 1].map((axis) => a[axis] + ((k + 0.5) / count) * (b[axis] - a[axis])),
      way: [(b[0] - a[0]) / length, (b[1] - a[1]) / length],
      length: length / count,
    }));
  });
}

const isAlong = (a, b) => Math.abs(a.way[0] * b.way[0] + a.way[1] * b.way[1]) >= Math.SQRT1_2;
const lengthOf = (samples) => samples.reduce((total, { length }) => total + length, 0);
const pointsOf = (lines) => lines.map(({ points }) => points);

function shareOfLength(lines, tolerance, holds) {
  const samples = lines.flatMap((points, line) =>
    samplesOf(points, tolerance / 2).map((sample) => ({ ...sample, line })),
  );
  return lengthOf(samples.filter(holds)) / lengthOf(samples);
}

/** The share of the length of some lines that lies within `tolerance` of the others. */
export function shareNear(lines, others, tolerance = 25) {
  const search = segmentSearch(pointsOf(others));
  return shareOfLength(
    pointsOf(lines),
    tolerance,
    ({ point }) => search(point, tolerance).length > 0,
  );
}

/** The share of the corridors' length that has another one running beside it within `tolerance`. */
export function shareDrawnTwice(corridors, tolerance = 25) {
  const search = segmentSearch(pointsOf(corridors));
  return shareOfLength(pointsOf(corridors), tolerance, (sample) =>
    search(sample.point, tolerance).some(
      (other) => other.line !== sample.line && other.isBeside && isAlong(other, sample),
    ),
  );
}

/** Of the fixes whose nearest road has fixes of ten trips, the share that is near a corridor. */
export function shareOfBusyFixesCovered(corridors, trips, roads, tolerance = 25) {
  const [onRoads, onCorridors] = [roads, corridors].map((lines) => segmentSearch(pointsOf(lines)));
  const users = roads.map(() => new Set());
  const matched = trips.flatMap((fixes, trip) =>
    fixes.flatMap((fix) => {
      const [nearest] = onRoads(fix, tolerance).sort((a, b) => a.away - b.away);
      if (nearest) users[nearest.line].add(trip);
      return nearest ? [{ fix, road: nearest.line }] : [];
    }),
  );
  const busy = matched.filter(({ road }) => users[road].size >= 10);
  return busy.filter(({ fix }) => onCorridors(fix, tolerance).length > 0).length / busy.length;
}

/** For each corridor, the trips that run along half of it or more, within half of its width. */
export function independentCounts(corridors, trips) {
  const search = segmentSearch(trips);
  return corridors.map(({ points, width }) => {
    const samples = samplesOf(points, width / 4);
    const shared = new Map();
    for (const sample of samples) {
      const near = search(sample.point, width / 2).filter((step) => isAlong(step, sample));
      for (const trip of new Set(near.map(({ line }) => line))) {
        shared.set(trip, (shared.get(trip) ?? 0) + sample.length);
      }
    }
    return [...shared.values()].filter((length) => length >= lengthOf(samples) / 2).length;
  });
}

/** The share of the corridors whose count is within 15% of the independent one. */
export function shareOfRightCounts(corridors, trips) {
  const right = independentCounts(corridors, trips).filter(
    (count, at) => Math.abs(corridors[at].trips - count) <= 0.15 * count,
  );
  return right.length / corridors.length;
}

/** The corridor nearest to a point, if there is one within `tolerance`. */
export function corridorAt(corridors, point, tolerance = 25) {
  const [nearest] = segmentSearch(pointsOf(corridors))(point, tolerance).sort(
    (a, b) => a.away - b.away,
  );
  return corridors[nearest?.line];
}

/** How many corridors end at each place where any does. */
export function degrees(corridors) {
  const counts = new Map();
  for (const { points } of corridors) {
    for (const end of [points[0], points.at(-1)])
      counts.set(`${end}`, (counts.get(`${end}`) ?? 0) + 1);
  }
  return [...counts.values()];
}
