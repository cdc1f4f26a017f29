// The origin-destination table. O(n log n).
import { NOISE } from "@trajkit/geometry";

/** The trips from one place to another, or back to the same. */
export interface Flow {
  readonly from: number;
  readonly to: number;
  /** Their indices, rising. */
  readonly trips: readonly number[];
}

/** Groups trips by their two places. */
export function countFlows(from: Int32Array, to: Int32Array): Flow[] {
  const flows = new Map<number, Flow & { trips: number[] }>();
  const width = to.reduce((max, place) => Math.max(max, place), NOISE) + 2;
  for (let trip = 0; trip < from.length; trip++) {
    const key = from[trip] * width + to[trip];
    const flow = flows.get(key);
    if (flow) flow.trips.push(trip);
    else flows.set(key, { from: from[trip], to: to[trip], trips: [trip] });
  }
  const isLoose = (flow: Flow): number => +(flow.from === NOISE || flow.to === NOISE);
  return [...flows.values()].sort(
    (a, b) =>
      isLoose(a) - isLoose(b) || b.trips.length - a.trips.length || a.from - b.from || a.to - b.to,
  );
}
