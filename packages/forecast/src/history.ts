import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import type { Vector } from "@trajkit/geometry/internal";
import { FIRST_COSTS, type Outset } from "./clues.js";
import { Paths } from "./paths.js";
import { Waypoints } from "./waypoints.js";

const MOST_PRECEDENTS = 128;
/** In a large history, up to this many trips that pass by are sifted for those that came the same way. */
const MOST_PASSERS = 640;
const PASSERS_A_TRIP = 1 / 20;

/** The past trips that came closest to the latest part of an unfinished one. */
export interface Precedents {
  readonly trips: readonly number[];
  /** One run of clues for each. */
  readonly clues: Float64Array;
  /** Where each suggests that the trip will end. */
  readonly ends: readonly Vector[];
  /** From the last fix to the nearest of them. */
  readonly distance: number;
}

/** Past trips, ready to be searched. */
export class History {
  readonly paths: Paths;
  /** The indices of the trips that move. */
  readonly moving: readonly number[];
  /** Their median length. */
  readonly unit: number;
  private readonly waypoints: Waypoints;

  constructor(set: TrajectorySet) {
    const paths = new Paths(set);
    this.paths = paths;
    this.moving = [...Array(trajectoryCount(set)).keys()].filter(
      (trip) => paths.lengthOf(trip) > 0,
    );
    if (this.moving.length === 0)
      throw new RangeError("The history needs at least one trip that moves.");
    const lengths = Float64Array.from(this.moving, (trip) => paths.lengthOf(trip)).sort();
    this.unit = lengths[lengths.length >> 1];
    this.waypoints = new Waypoints(set, paths, this.moving, this.unit);
  }

  precedentsOf(outset: Outset, admitted: (trip: number) => boolean = () => true): Precedents {
    const trips = this.likestPassers(outset).filter(admitted);
    const clues = new Float64Array(FIRST_COSTS.length * trips.length);
    const compared = trips.map((past, k) =>
      outset.compare(this.paths, past, clues, FIRST_COSTS.length * k),
    );
    const distance = Math.sqrt(Math.min(...compared.map(({ miss }) => miss)));
    return { trips, clues, ends: compared.map(({ end }) => end), distance };
  }

  private likestPassers(outset: Outset): number[] {
    const wanted = Math.min(Math.floor(PASSERS_A_TRIP * this.moving.length), MOST_PASSERS);
    return this.waypoints
      .around(outset.here, Math.max(wanted, MOST_PRECEDENTS))
      .map(({ trip, length }) => ({ trip, gap: outset.roughGap(this.paths, trip, length) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_PRECEDENTS)
      .map(({ trip }) => trip);
  }
}
