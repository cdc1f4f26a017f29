import { InputError, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { median, type Vector } from "@trajkit/geometry/internal";
import { INITIAL_WEIGHTS, type Query } from "./features.js";
import { Paths } from "./paths.js";
import { Waypoints } from "./waypoints.js";

const MAX_CANDIDATES = 128;
/** In a large history, the candidates are picked from this share of it, nearest the last fix. */
const NEARBY_SHARE = 1 / 20;
const MAX_NEARBY = 640;

/** The past trips that came closest to the latest part of an unfinished one. */
export interface Candidates {
  readonly trips: readonly number[];
  /** One row for each. */
  readonly features: Float64Array;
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
    this.moving = [...Array(trajectoryCount(set)).keys()].filter((k) => paths.lengthOf(k) > 0);
    if (this.moving.length === 0)
      throw new InputError("missing-data", "The history needs at least one trip that moves.");
    this.unit = median(Float64Array.from(this.moving, (trip) => paths.lengthOf(trip)));
    this.waypoints = new Waypoints(set, paths, this.moving, this.unit);
  }

  candidatesFor(query: Query, allowed: (trip: number) => boolean = () => true): Candidates {
    const nearby = Math.min(Math.floor(NEARBY_SHARE * this.moving.length), MAX_NEARBY);
    const trips = this.waypoints
      .around(query.here, Math.max(nearby, MAX_CANDIDATES))
      .map(({ trip, length }) => ({ trip, rough: query.roughDistance(this.paths, trip, length) }))
      .sort((a, b) => a.rough - b.rough)
      .slice(0, MAX_CANDIDATES)
      .map(({ trip }) => trip)
      .filter(allowed);
    const width = INITIAL_WEIGHTS.length;
    const features = new Float64Array(width * trips.length);
    const compared = trips.map((past, k) => query.compare(this.paths, past, features, width * k));
    const distance = Math.sqrt(Math.min(...compared.map(({ offset }) => offset)));
    return { trips, features, ends: compared.map(({ end }) => end), distance };
  }
}
