// Definitions 8 to 15 of Besse et al., by brute force.
import { along, between, densified, RADIUS, steps, sum, toPath, toVector } from "./points.js";
import { closedBorder, lastCell } from "./warping.js";

const bothWays = (directed) => (a, b, options) =>
  (directed(a, b, options) + directed(b, a, options)) / 2;
const farthest = (points, path, space) =>
  points.reduce((most, point) => Math.max(most, toPath(point, path, space)), 0);

export const spd = (a, b, { space }) => sum(a.map((point) => toPath(point, b, space))) / a.length;

export const sspd = bothWays(spd);

/** The vectors between seven evenly spaced places. On the sphere, steps are chords. */
function legsOf(path, space) {
  const points = path.map((p) => (space === "sphere" ? toVector(p).map((x) => RADIUS * x) : p));
  const minus = (p, q) => p.map((value, axis) => value - q[axis]);
  const lengths = points.slice(1).map((point, k) => Math.hypot(...minus(point, points[k])));
  const placeAt = (distance) => {
    let [k, left] = [0, distance];
    while (k < lengths.length && left >= lengths[k]) left -= lengths[k++];
    if (k === lengths.length) return points[k];
    return points[k].map((x, axis) => x + (left / lengths[k]) * (points[k + 1][axis] - x));
  };
  const places = [0, 1, 2, 3, 4, 5, 6].map((k) => placeAt((k / 6) * sum(lengths)));
  return places.slice(1).map((place, k) => minus(place, places[k]));
}

export function orientedSspd(a, b, options) {
  const others = legsOf(b, options.space);
  const terms = legsOf(a, options.space).map((leg, k) => {
    const [first, second] = [Math.hypot(...leg), Math.hypot(...others[k])];
    const product = sum(leg.map((value, axis) => value * others[k][axis]));
    return first + second && (first * second - product) / (first + second);
  });
  return sspd(a, b, options) + sum(terms);
}

export const hausdorff = (a, b, { space }) =>
  Math.max(farthest(a, b, space), farthest(b, a, space));

/** At most half a `step` below the continuous Hausdorff distance. */
export const sampledHausdorff = (a, b, { space }, step) =>
  Math.max(
    farthest(densified(a, step, space), b, space),
    farthest(densified(b, step, space), a, space),
  );

export const discreteFrechet = (a, b, { space }) =>
  lastCell(a, b, closedBorder, (i, j, ...before) =>
    Math.max(between(a[i], b[j], space), Math.min(...before)),
  );

/** Within a `step` of the Fréchet distance on the sphere. */
export function sampledFrechet(a, b, step) {
  const [p, q] = [a, b].map((path) => densified(path, step, "sphere").map(toVector));
  const squaredChord = lastCell(p, q, closedBorder, (i, j, diagonal, above, left) => {
    const squared = (p[i][0] - q[j][0]) ** 2 + (p[i][1] - q[j][1]) ** 2 + (p[i][2] - q[j][2]) ** 2;
    return Math.max(squared, Math.min(diagonal, above, left));
  });
  return 2 * RADIUS * Math.asin(Math.min(Math.sqrt(squaredChord) / 2, 1));
}

/** The shares of a segment that are within `leash` of a point, or undefined. */
function freeInterval(point, from, to, leash) {
  const [dx, dy, x, y] = [to[0] - from[0], to[1] - from[1], point[0] - from[0], point[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return Math.hypot(x, y) <= leash ? [0, 1] : undefined;
  const half = Math.sqrt(leash ** 2 - ((x * dy - y * dx) / length) ** 2) / length;
  const foot = (x * dx + y * dy) / length ** 2;
  return foot - half <= 1 && foot + half >= 0
    ? [Math.max(foot - half, 0), Math.min(foot + half, 1)]
    : undefined;
}

function leashSuffices(a, b, leash) {
  const onward = (free, sameWay, otherWay) => {
    if (!free || otherWay !== undefined) return free?.[0];
    return sameWay <= free[1] ? Math.max(sameWay, free[0]) : undefined;
  };
  const bottoms = [];
  let entered = false;
  for (let j = 0; j + 1 < b.length; j++) {
    let left = j === 0 ? 0 : undefined;
    for (let i = 0; i + 1 < a.length; i++) {
      const bottom = bottoms[i];
      entered = bottom !== undefined || left !== undefined;
      bottoms[i] = onward(freeInterval(b[j + 1], a[i], a[i + 1], leash), bottom, left);
      left = onward(freeInterval(a[i + 1], b[j], b[j + 1], leash), left, bottom);
    }
  }
  return entered;
}

/** On the plane, by bisection over Alt and Godau's decision. */
export function frechet(a, b) {
  const [p, q] = [a, b].map((path) => (path.length > 1 ? path : [path[0], path[0]]));
  let low = Math.max(between(a[0], b[0], "plane"), between(a.at(-1), b.at(-1), "plane"));
  let high = discreteFrechet(a, b, { space: "plane" });
  for (let round = 0; round < 52 && high > low; round++) {
    if (leashSuffices(p, q, (low + high) / 2)) high = (low + high) / 2;
    else low = (low + high) / 2;
  }
  return high;
}

/** Simpson's rule, halving until it agrees with itself. */
function integrate(f, from, to, [first, middle, last], tolerance, depth) {
  const half = (from + to) / 2;
  const [early, late] = [f((from + half) / 2), f((half + to) / 2)];
  const coarse = (first + 4 * middle + last) / 6;
  const fine = (first + 4 * early + 2 * middle + 4 * late + last) / 12;
  if (depth > 24 || (depth > 4 && Math.abs(fine - coarse) <= tolerance)) return fine * (to - from);
  return (
    integrate(f, from, half, [first, early, middle], tolerance, depth + 1) +
    integrate(f, half, to, [middle, late, last], tolerance, depth + 1)
  );
}

export function owd(a, b, { space }) {
  const lengths = steps(a, space);
  if (sum(lengths) === 0) return toPath(a[0], b, space);
  const areas = lengths.map((length, k) => {
    const f = (share) => toPath(along(a[k], a[k + 1], share, space), b, space);
    return length && length * integrate(f, 0, 1, [f(0), f(0.5), f(1)], 1e-8 * length + 1e-8, 0);
  });
  return sum(areas) / sum(lengths);
}

export const sowd = bothWays(owd);

/** The centre of each cell that a planar path crosses, with the length inside it. */
function gridCells(path, side) {
  const centre = (point) => point.map((value) => (Math.floor(value / side) + 0.5) * side);
  const cells = steps(path, "plane").flatMap((length, k) => {
    const shares = [0, 1];
    for (const axis of [0, 1]) {
      const [from, to] = [path[k][axis], path[k + 1][axis]];
      for (
        let line = Math.ceil(Math.min(from, to) / side);
        line * side < Math.max(from, to);
        line++
      ) {
        shares.push((line * side - from) / (to - from));
      }
    }
    shares.sort((x, y) => x - y);
    return shares.slice(1).map((share, piece) => ({
      centre: centre(along(path[k], path[k + 1], (shares[piece] + share) / 2, "plane")),
      weight: (share - shares[piece]) * length,
    }));
  });
  const crossed = cells.filter(({ weight }) => weight > 1e-9 * side);
  return crossed.length > 0 ? crossed : [{ centre: centre(path[0]), weight: 1 }];
}

export const gridOwd = bothWays((a, b, { cellSize }) => {
  const [own, other] = [a, b].map((path) => gridCells(path, cellSize));
  const nearest = (cell) =>
    Math.min(...other.map(({ centre }) => between(cell.centre, centre, "plane")));
  return sum(own.map((cell) => cell.weight * nearest(cell))) / sum(own.map(({ weight }) => weight));
});

frechet.planarOnly = true;
gridOwd.planarOnly = true;
