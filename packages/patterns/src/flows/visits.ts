// Counts the visits to each place. O(n).
import { NOISE } from "@trajkit/geometry";
import { interpolatedQuantile, sum } from "@trajkit/geometry/internal";
import { ARRIVAL, DEPARTURE, type Stays } from "./stays.js";

/** How a place is used. */
export interface Visits {
  /** An arrival, the stop and the next departure are one visit. */
  readonly visits: number;
  /** How many different movers came. */
  readonly visitors: number;
  /** In seconds, of the visits whose duration is known; null if none is. */
  readonly medianDwell: number | null;
  readonly totalDwell: number | null;
}

/** The visits to each of `count` places, given the place of each stay. */
export function countVisits(stays: Stays, labels: Int32Array, count: number): Visits[] {
  const places = Array.from({ length: count }, () => ({
    visitors: 0,
    lastMover: NOISE,
    dwells: [] as number[],
  }));
  for (let first = 0, end = 1; first < stays.count; first = end++) {
    if (labels[first] === NOISE) continue;
    while (end < stays.count && stays.continues[end] && labels[end] === labels[first]) end++;
    const place = places[labels[first]];
    // The stays of one mover are together.
    if (place.lastMover !== stays.movers[first]) place.visitors++;
    place.lastMover = stays.movers[first];
    place.dwells.push(dwellOf(stays, first, end));
  }
  return places.map(({ visitors, dwells }) => {
    const known = dwells.filter((dwell) => dwell > 0);
    return {
      visits: dwells.length,
      visitors,
      medianDwell: known.length > 0 ? interpolatedQuantile(known, 0.5) : null,
      totalDwell: known.length > 0 ? sum(known) : null,
    };
  });
}

/**
 * The time at stops, and from an arrival to the next departure. Other time between stays does not
 * count: after a stop the mover is known to have left, perhaps on a trip that was filtered out.
 */
function dwellOf({ kinds, starts, ends }: Stays, first: number, end: number): number {
  let dwell = 0;
  for (let stay = first; stay < end; stay++) {
    const hasWaited = stay > first && kinds[stay] === DEPARTURE && kinds[stay - 1] === ARRIVAL;
    dwell += ends[stay] - (hasWaited ? ends[stay - 1] : starts[stay]);
  }
  return dwell;
}
