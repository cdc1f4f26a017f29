// Longitude is a circle. These functions unwrap it, so that lines have no jumps.

import type { Space } from "@trajkit/geometry";
import { type Box, boxOf } from "@trajkit/geometry/internal";
import type { Chain } from "../mesh/plane.js";

/** The line with each step of more than 180° taken the short way round. */
export function unwrappedLine(chain: Chain): number[] {
  const unwrapped = [...chain];
  let shift = 0;
  for (let at = 2; at < chain.length; at += 2) {
    const step = chain[at] - chain[at - 2];
    if (Math.abs(step) > 180 && !isEdgeOfWorld(chain, at)) shift -= 360 * Math.round(step / 360);
    unwrapped[at] += shift;
  }
  return unwrapped;
}

/** Whether the step to `at` is a side of a box that goes right round the world. */
function isEdgeOfWorld(chain: Chain, at: number): boolean {
  const before = at >= 4 ? at - 4 : chain.length - 4;
  const after = at + 2 < chain.length ? at + 2 : 2;
  const isWholeTurn = Math.abs(chain[at] - chain[at - 2]) === 360;
  return isWholeTurn && chain[before] === chain[at - 2] && chain[after] === chain[at];
}

/** A closed ring without jumps. One that goes round the world is closed over the nearer pole. */
export function unwrappedRing(chain: Chain): Chain {
  const ring = unwrappedLine(chain);
  const lastLon = ring[ring.length - 2];
  if (!(Math.abs(lastLon - ring[0]) > 180)) return ring;
  const [, south, , north] = boxOf([ring]);
  const pole = south + north < 0 ? -90 : 90;
  return [...ring, lastLon, pole, ring[0], pole, ring[0], ring[1]];
}

/** The chain wherever it meets a window: on the sphere, that may be whole turns east or west. */
export function copiesIn(window: Box, chain: Chain, space: Space): Chain[] {
  const [west, south, east, north] = boxOf([chain]);
  if (south > window[3] || north < window[1]) return [];
  if (space === "plane") return west > window[2] || east < window[0] ? [] : [chain];
  const copies: Chain[] = [];
  for (let turn = Math.ceil((window[0] - east) / 360); west + 360 * turn <= window[2]; turn++) {
    copies.push(
      turn === 0 ? chain : chain.map((value, at) => (at & 1 ? value : value + 360 * turn)),
    );
  }
  return copies;
}

/** The longitude's value within half a turn of `middle`. */
export function nearLongitude(lon: number, middle: number): number {
  return Math.abs(lon - middle) <= 180 ? lon : lon - 360 * Math.round((lon - middle) / 360);
}
