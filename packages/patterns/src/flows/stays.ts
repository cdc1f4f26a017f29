// Lists where each mover stayed: at its stops, and at the ends of its trips. O(n log n).
import {
  type Column,
  NOISE,
  sourceOf,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { extentOf, membersOf } from "@trajkit/geometry/internal";

/** Where a track stopped, as `prepare` and `listStops` of `@trajkit/io` give it. */
export interface TrackStop {
  /** The id of the track. */
  readonly source: string;
  /** In seconds. */
  readonly start: number;
  readonly end: number;
  readonly position: readonly [number, number];
}

/** A stop, or an end of a trip that is at none. Without times, `start` and `end` are NaN. */
export interface Stay {
  readonly kind: "stop" | "departure" | "arrival";
  readonly mover: number;
  readonly x: number;
  readonly y: number;
  readonly start: number;
  readonly end: number;
  /** Whether its mover has not travelled since the stay before it. */
  readonly continues: boolean;
  /** How far the trips that lead to it or from it go, or 0 if none does. */
  extent: number;
}

export interface Stays {
  /** By mover, and then by time. */
  readonly stays: readonly Stay[];
  /** The stay at which each trip starts, that at which it ends, and that of each stop. */
  readonly departures: Int32Array;
  readonly arrivals: Int32Array;
  readonly stops: Int32Array;
}

/**
 * A trip that was cut at a stop ends at the stop's rim, so that end counts as the stop itself.
 * A trip that stays within `radius` of its start has not travelled.
 */
export function listStays(
  trips: TrajectorySet,
  stops: readonly TrackStop[],
  movers: Column | undefined,
  radius: number,
): Stays {
  const { coordinates, offsets, times } = trips;
  const count = trajectoryCount(trips);
  const extentAt = extentOf(trips);
  const timeAt = (point: number): number => times?.[point] ?? NaN;
  const stays: Stay[] = [];
  const departures = new Int32Array(count);
  const arrivals = new Int32Array(count);
  const atStops = new Int32Array(stops.length).fill(NOISE);

  function addMover(mover: number, ownTrips: Int32Array, ownStops: Int32Array): void {
    const first = stays.length;
    let next = 0;
    /** The extent of the trip that is under way. */
    let travel = 0;
    const latest = (): Stay | undefined => (stays.length > first ? stays.at(-1) : undefined);
    const nextStop = (): TrackStop | undefined => stops[ownStops[next]];

    function add(kind: Stay["kind"], x: number, y: number, start: number, end: number): void {
      const wait = start - (latest()?.end ?? NaN);
      const continues = travel > radius ? wait <= 0 : wait >= 0 || kind === "arrival";
      stays.push({ kind, mover, x, y, start, end, continues, extent: travel });
    }
    function addEnd(kind: Stay["kind"], point: number): void {
      add(kind, coordinates[2 * point], coordinates[2 * point + 1], timeAt(point), timeAt(point));
    }
    function addStopsWhile(isDue: (stop: TrackStop) => boolean): void {
      for (let stop = nextStop(); stop && isDue(stop); next++, stop = nextStop()) {
        atStops[ownStops[next]] = stays.length;
        add("stop", ...stop.position, stop.start, stop.end);
      }
    }

    for (const trip of ownTrips) {
      const [from, to] = [offsets[trip], offsets[trip + 1] - 1];
      addStopsWhile(({ end }) => end <= timeAt(from));
      if (latest()?.kind !== "stop" || latest()?.end !== timeAt(from)) addEnd("departure", from);
      departures[trip] = stays.length - 1;
      travel = extentAt(trip);
      const departure = stays[departures[trip]];
      departure.extent = Math.min(departure.extent || travel, travel);
      addStopsWhile(({ start }) => start <= timeAt(to));
      if (latest()?.kind !== "stop" || latest()?.start !== timeAt(to)) addEnd("arrival", to);
      arrivals[trip] = stays.length - 1;
      travel = 0;
    }
    addStopsWhile(() => true);
  }

  const [ofTrips, ofStops] = numberMovers(trips, stops, movers).map(membersOf);
  const none = new Int32Array();
  for (let mover = 0; mover < Math.max(ofTrips.length, ofStops.length); mover++) {
    addMover(
      mover,
      (ofTrips[mover] ?? none).sort((a, b) => timeAt(offsets[a]) - timeAt(offsets[b])),
      (ofStops[mover] ?? none).sort((a, b) => stops[a].start - stops[b].start),
    );
  }
  return { stays, departures, arrivals, stops: atStops };
}

type Name = string | number;

/** The mover of each trip and of each stop. A track that `movers` does not name is its own. */
function numberMovers(
  trips: TrajectorySet,
  stops: readonly TrackStop[],
  movers: Column | undefined,
): Int32Array[] {
  const [named, tracks] = [new Map<Name, number>(), new Map<Name, number>()];
  let count = 0;
  function numberOf(numbers: Map<Name, number>, name: Name): number {
    if (!numbers.has(name)) numbers.set(name, count++);
    return numbers.get(name) as number;
  }
  const ofTrips = new Int32Array(trajectoryCount(trips)).map((_, trip) => {
    const track = sourceOf(trips, trip);
    const name = movers?.[trip] ?? "";
    if (name !== "" && !Number.isNaN(name)) tracks.set(track, numberOf(named, name));
    return numberOf(tracks, track);
  });
  return [ofTrips, Int32Array.from(stops, ({ source }) => numberOf(tracks, source))];
}
