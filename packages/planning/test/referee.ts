// Checks routes from the definitions, by brute force, with none of the planners' code.
// A polygon is a list of closed rings: its outline, then its holes.
import { EARTH_RADIUS } from "@trajkit/geometry";
import { unitVector } from "@trajkit/geometry/internal";

export const polygonsOf = (collection) =>
  collection.features.flatMap(({ geometry }) =>
    geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates,
  );

export const legsOf = (line) => line.slice(1).map((point, k) => [line[k], point]);
const mix = (a, b, t) => a.map((value, axis) => value + t * (b[axis] - value));
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

function winding(point, ring) {
  let turns = 0;
  for (let k = 1; k < ring.length; k++) {
    const up = Number(ring[k][1] > point[1]) - Number(ring[k - 1][1] > point[1]);
    if (up !== 0 && up * cross(ring[k - 1], ring[k], point) > 0) turns += up;
  }
  return turns;
}

export const isInside = (point, rings) =>
  rings.filter((ring) => winding(point, ring) !== 0).length % 2 === 1;

/** In any number of dimensions. */
export function distanceToLeg(point, [a, b]) {
  let [along, squared] = [0, 0];
  for (let axis = 0; axis < a.length; axis++) {
    along += (point[axis] - a[axis]) * (b[axis] - a[axis]);
    squared += (b[axis] - a[axis]) ** 2;
  }
  const t = Math.min(1, Math.max(0, along / squared || 0));
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++)
    sum += (a[axis] + t * (b[axis] - a[axis]) - point[axis]) ** 2;
  return Math.sqrt(sum);
}

export function boxAround(points, by = 0) {
  const axes = points[0].map((_, axis) => points.map((point) => point[axis]));
  return axes.map((values) => [Math.min(...values) - by, Math.max(...values) + by]);
}

/** A function that lists the legs of some lines which may be within a distance of a leg. */
export function finder(lines) {
  const runs = lines.flatMap((line) =>
    Array.from({ length: Math.ceil((line.length - 1) / 32) }, (_, run) => {
      const points = line.slice(32 * run, 32 * run + 33);
      return { box: boxAround(points), legs: legsOf(points) };
    }),
  );
  return (leg, distance) => {
    const near = boxAround(leg, distance);
    const meets = ({ box }) => {
      for (let axis = 0; axis < box.length; axis++) {
        if (box[axis][0] > near[axis][1] || box[axis][1] < near[axis][0]) return false;
      }
      return true;
    };
    return runs.filter(meets).flatMap((run) => run.legs);
  };
}

/** A function that gives a point where a line is more than `blur` ashore, or between shores that touch. */
export function landCheck(polygons, blur = 1e-9) {
  const edgesNear = finder(polygons.flat());
  const isLand = (point) => polygons.some((polygon) => isInside(point, polygon));
  const isAshore = ([x, y]) =>
    [1, 2, 3, 4, 5, 6].every((angle) =>
      isLand([x + blur * Math.cos(angle), y + blur * Math.sin(angle)]),
    );
  const isSqueezed = (a, b, t) =>
    [blur, -blur].some((aside) =>
      [1, -1].every((way) => {
        const [x, y] = mix(a, b, t + way * 1e3 * blur);
        return isLand([x - way * aside * (b[1] - a[1]), y + way * aside * (b[0] - a[0])]);
      }),
    );
  return (line) => {
    for (const [k, [a, b]] of legsOf(line).entries()) {
      const cuts = edgesNear([a, b], blur)
        .filter(([c, d]) => cross(a, b, c) * cross(a, b, d) <= 0 || distanceToLeg(c, [a, b]) < blur)
        .map(([c, d]) => cross(c, d, a) / (cross(c, d, a) - cross(c, d, b)))
        .filter((t) => t >= -1e-6 && t <= 1 + 1e-6);
      // A leg that meets no edge is on the same side as the one before.
      if (k > 0 && cuts.length === 0) continue;
      const stops = [0, ...cuts.filter((t) => t > 0 && t < 1).sort((s, t) => s - t), 1];
      const ashore = legsOf(stops)
        .map(([s, t]) => mix(a, b, (s + t) / 2))
        .find(isAshore);
      if (ashore) return ashore;
      const waist = cuts.find((t) => t > 1e-4 && t < 1 - 1e-4 && isSqueezed(a, b, t));
      if (waist) return mix(a, b, waist);
    }
    return undefined;
  };
}

/** The same line with legs no longer than `step`. */
export function finely(line, step) {
  const points = legsOf(line).flatMap(([a, b]) => {
    const parts = Math.ceil(Math.hypot(b[0] - a[0], b[1] - a[1]) / step) || 1;
    return Array.from({ length: parts }, (_, part) => mix(a, b, part / parts));
  });
  return [...points, line.at(-1)];
}

/** A lon/lat line, straight as GeoJSON has it, in metres from the Earth's centre. */
export const inSpace = (line, step) =>
  finely(line, step).map(([lon, lat]) => unitVector(lon, lat).map((x) => x * EARTH_RADIUS));

/** A function that gives the least distance, up to `limit`, between the coast and a line that does not cross it. */
export function clearanceCheck(polygons, space = "plane", step = 0.02) {
  const lift = (line) => (space === "sphere" ? inSpace(line, step) : line);
  const edgesNear = finder(polygons.flat().map(lift));
  return (line, limit) => {
    let least = limit;
    for (const leg of legsOf(lift(line))) {
      const reach = limit + distanceToLeg(leg[0], [leg[1], leg[1]]);
      for (const edge of edgesNear(leg, limit)) {
        if (distanceToLeg(leg[0], edge) > reach) continue;
        least = Math.min(least, distanceToLeg(leg[0], edge), distanceToLeg(leg[1], edge));
        least = Math.min(least, distanceToLeg(edge[0], leg), distanceToLeg(edge[1], leg));
      }
    }
    return least;
  };
}

/** The textbook shortest path: Dijkstra on the full visibility graph. Infinity if there is none. */
export function visibilityLength(polygons, start, goal) {
  const ashore = landCheck(polygons);
  const corners = polygons.flat().flatMap((ring) => ring.slice(1));
  const points = [start, goal, ...corners.filter((corner) => !ashore([corner, corner]))];
  const lengths = points.map((_, k) => (k === 0 ? 0 : Infinity));
  for (const open = new Set(points.keys()); open.has(1); ) {
    const here = [...open].reduce((best, k) => (lengths[k] < lengths[best] ? k : best));
    open.delete(here);
    for (const there of open) {
      const through = lengths[here] + distanceToLeg(points[here], [points[there], points[there]]);
      if (through < lengths[there] && !ashore([points[here], points[there]]))
        lengths[there] = through;
    }
  }
  return lengths[1];
}

/** The sum of `priceAt` times length, sampled in steps of at most `step`. */
export function sampledCost(
  line,
  priceAt,
  step,
  ruler = (ax, ay, bx, by) => Math.hypot(bx - ax, by - ay),
) {
  let cost = 0;
  for (const [a, b] of legsOf(line)) {
    const length = ruler(...a, ...b);
    const parts = Math.ceil(length / step);
    for (let part = 0.5; part < parts; part++)
      cost += (priceAt(mix(a, b, part / parts)) * length) / parts;
  }
  return cost;
}

/** The greatest angle, in degrees, between consecutive legs of a planar line. */
export function sharpestAngle(line) {
  const headings = legsOf(line).map(([a, b]) => Math.atan2(b[1] - a[1], b[0] - a[0]));
  const turns = legsOf(headings).map(([one, next]) => Math.acos(Math.cos(next - one)));
  return (Math.max(0, ...turns) * 180) / Math.PI;
}
