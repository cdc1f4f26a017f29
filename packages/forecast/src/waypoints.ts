// An index of places along the past trips, so that a forecast costs about the same in any history.
import { coordinatesOf, type TrajectorySet } from "@trajkit/geometry";
import { centreOf, dot, tangentFrame, type Vector } from "@trajkit/geometry/internal";
import Flatbush from "flatbush";
import type { Paths } from "./paths.js";

/** In median trips. */
const SPACING = 0.03;
/** A stray fix can make a trip of any length. */
const MAX_PER_TRIP = 256;
/** A larger history has so many trips on each street that few places per trip will do. */
const MAX_WAYPOINTS = 2_000_000;
const TRIPS_FOR_CENTRE = 1000;
/** Trips that start together still get their waypoints at different places. */
const INVERSE_GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A trip, and how far it had come at one of its waypoints. */
export interface Waypoint {
  readonly trip: number;
  readonly length: number;
}

export class Waypoints {
  private readonly index: Flatbush;
  private readonly trips: Uint32Array;
  private readonly lengths: Float64Array;
  private readonly project: (position: Vector) => [number, number];

  constructor(set: TrajectorySet, paths: Paths, trips: readonly number[], unit: number) {
    const wanted = trips.map((trip) =>
      Math.min(MAX_PER_TRIP, paths.lengthOf(trip) / (SPACING * unit)),
    );
    const sum = (values: number[]): number => values.reduce((a, b) => a + b);
    const share = Math.min(1, MAX_WAYPOINTS / sum(wanted));
    const counts = wanted.map((count) => Math.ceil(share * count));
    this.index = new Flatbush(sum(counts));
    this.trips = new Uint32Array(this.index.numItems);
    this.lengths = new Float64Array(this.index.numItems);
    this.project =
      set.space === "plane" ? ([x, y]) => [x, y] : projectionAround(centreOfStarts(set, trips));
    for (const [k, trip] of trips.entries()) {
      for (let step = (k * INVERSE_GOLDEN_RATIO) % 1; step < counts[k]; step++) {
        const length = (paths.lengthOf(trip) * step) / counts[k];
        const waypoint = this.index.add(...this.project(paths.positionAt(trip, length)));
        this.trips[waypoint] = trip;
        this.lengths[waypoint] = length;
      }
    }
    this.index.finish();
  }

  /** A near waypoint of each of the `count` nearest trips. */
  around(position: Vector, count: number): Waypoint[] {
    const seen = new Set<number>();
    // Flatbush asks its filter a leaf at a time, so the waypoint is near but may not be the nearest.
    const isNew = (waypoint: number): boolean => seen.size < seen.add(this.trips[waypoint]).size;
    return this.index
      .neighbors(...this.project(position), count, Infinity, isNew)
      .map((waypoint) => ({ trip: this.trips[waypoint], length: this.lengths[waypoint] }));
  }
}

function centreOfStarts(set: TrajectorySet, trips: readonly number[]): [number, number] {
  const stride = Math.ceil(trips.length / TRIPS_FOR_CENTRE);
  const some = trips.filter((_, k) => k % stride === 0);
  return centreOf(
    some.flatMap((trip) => [...coordinatesOf(set, trip).subarray(0, 2)]),
    set.space,
  );
}

/** The azimuthal equidistant projection, which has no seam short of the centre's antipode. */
function projectionAround([lon, lat]: [number, number]): (position: Vector) => [number, number] {
  const { east, north, up } = tangentFrame(lon, lat);
  return (position) => {
    const [x, y] = [dot(position, east), dot(position, north)];
    const across = Math.sqrt(x * x + y * y);
    const stretch = Math.atan2(across, dot(position, up)) / (across || 1);
    return [stretch * x, stretch * y];
  };
}
