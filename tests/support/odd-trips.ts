// Ways to make a normal trip odd. A point is [x, y] or [x, y, time], and times stay as they were.
import { randomNormal } from "@trajkit/geometry/internal";

const METRES_PER_DEGREE = 111_195;

export const reverse = (trip) =>
  trip.map(([, , ...time], fix) => [...trip.at(-1 - fix).slice(0, 2), ...time]);

export const firstHalf = (trip) => trip.slice(0, Math.ceil(trip.length / 2));

/** Bends the middle 30% of the fixes to the left, or with a negative `size` to the right. */
export function detour(trip, size, space = "plane") {
  const last = trip.length - 1;
  const from = Math.floor(0.35 * last);
  const to = Math.max(from + 2, Math.ceil(0.65 * last));
  const unit = space === "sphere" ? METRES_PER_DEGREE : 1;
  const shrink = space === "sphere" ? Math.cos((trip[0][1] * Math.PI) / 180) : 1;
  const [start, end] = [trip[from], trip[Math.min(to, last)]];
  const heading = Math.atan2(end[1] - start[1], (end[0] - start[0]) * shrink);
  return trip.map(([x, y, ...time], fix) => {
    const share = fix > from && fix < to ? Math.sin((Math.PI * (fix - from)) / (to - from)) : 0;
    const shift = (share * size) / unit;
    return [x - (shift * Math.sin(heading)) / shrink, y + shift * Math.cos(heading), ...time];
  });
}

/** The trip with `seconds` more before the fix `at`. */
export const wait = (trip, at, seconds) =>
  trip.map(([x, y, time], fix) => [x, y, fix < at ? time : time + seconds]);

/** A smooth random route across the unit square, as a function of the share done. */
export function randomRoute(random) {
  const axes = [0, 1].map(() => Array.from({ length: 4 }, random));
  return (s) =>
    axes.map(
      ([a, b, c, d]) => a * (1 - s) ** 3 + 3 * s * (1 - s) * (b * (1 - s) + c * s) + d * s ** 3,
    );
}

/** A track along a route, in a lane of its own and with jitter. */
export function trackOn(route, fixes, noise, random) {
  const lane = [randomNormal(random), randomNormal(random)];
  return Array.from({ length: fixes }, (_, fix) =>
    route(fix / (fixes - 1)).map(
      (value, axis) => value + noise * (lane[axis] + randomNormal(random) / 3),
    ),
  );
}

/** The chance that an odd trip scores above a normal one. */
export function rocAuc(normal, odd) {
  let wins = 0;
  for (const a of odd) for (const b of normal) wins += (Math.sign(a - b) + 1) / 2;
  return wins / (normal.length * odd.length);
}
