import { wrapLongitude } from "./sphere.js";
import type { Space } from "./types.js";

export type Box = readonly [west: number, south: number, east: number, north: number];

/** The bounding box of lists of x, y, x, y, …, such as other boxes. With no points, west > east. */
export function boxOf(lists: Iterable<ArrayLike<number>>): Box {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const list of lists) {
    for (let at = 0; at < list.length; at += 2) {
      if (list[at] < west) west = list[at];
      if (list[at] > east) east = list[at];
      if (list[at + 1] < south) south = list[at + 1];
      if (list[at + 1] > north) north = list[at + 1];
    }
  }
  return [west, south, east, north];
}

/**
 * The least box round some boxes. On the sphere it leaves out the widest empty run of longitude, so
 * across the antimeridian its east is past 180.
 */
export function unionOf(boxes: readonly Box[], space: Space): Box {
  const flat = boxOf(boxes);
  if (space === "plane" || !(flat[2] - flat[0] > 180)) return flat;
  const spans = boxes
    .map(([west, , east]) => [wrapLongitude(west), east + (wrapLongitude(west) - west)])
    .sort((a, b) => a[0] - b[0]);
  const last = spans.reduce((max, span) => Math.max(max, span[1]), -Infinity);
  let [west, east] = last - spans[0][0] < 360 ? [spans[0][0], last] : [-180, 180];
  let reached = last - 360;
  for (const span of spans) {
    // The margin keeps rounding from moving the cut to a gap of equal width.
    if (reached + 360 - span[0] < east - west - 1e-9) [west, east] = [span[0], reached + 360];
    reached = Math.max(reached, span[1]);
  }
  return [west, flat[1], east, flat[3]];
}

/** As {@link unionOf}, for lists of points. On the sphere its west is from -180 to 180. */
export function boundsOf(lists: readonly ArrayLike<number>[], space: Space): Box {
  const flat = boxOf(lists);
  const [west, south, east, north] = flat;
  if (space === "plane" || (east - west <= 180 && west >= -180 && east <= 180)) return flat;
  // One span for each degree of longitude spares sorting the points.
  const wests = new Float64Array(361).fill(Infinity);
  const easts = new Float64Array(361).fill(-Infinity);
  for (const list of lists) {
    for (let at = 0; at < list.length; at += 2) {
      const lon = wrapLongitude(list[at]);
      const degree = Math.floor(lon + 180);
      wests[degree] = Math.min(wests[degree], lon);
      easts[degree] = Math.max(easts[degree], lon);
    }
  }
  const spans = Array.from(wests, (lon, degree): Box => [lon, south, easts[degree], north]);
  return unionOf(
    spans.filter(([lon]) => lon < Infinity),
    space,
  );
}
