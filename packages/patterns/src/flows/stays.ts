// Lists where each mover stayed: at its stops, and at the ends of its trips. O(n log n).
import { type Column, sourceOf, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { extentOf, median, membersOf } from "@trajkit/geometry/internal";

/** Where a track stopped, as `prepare` and `listStops` of `@trajkit/io` give it. */
export interface TrackStop {
  /** The id of the track. */
  readonly source: string;
  /** In seconds. */
  readonly start: number;
  readonly end: number;
  readonly position: readonly [number, number];
}

/** A stay is a stop, or an end of a trip that is at none. */
export const [STOP, DEPARTURE, ARRIVAL] = [0, 1, 2];

/** Columns with one entry a stay, by mover and then by time. */
export class Stays {
  count = 0;
  readonly kinds: Uint8Array;
  readonly movers: Int32Array;
  /** x, y, x, y, … */
  readonly coordinates: Float64Array;
  /** NaN without times. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** 1 if its mover has not travelled since the stay before it. */
  readonly continues: Uint8Array;
  /** The extent of the shorter trip that leads to it or from it; without one, the usual extent. */
  readonly extents: Float64Array;

  constructor(capacity: number) {
    this.kinds = new Uint8Array(capacity);
    this.movers = new Int32Array(capacity);
    this.coordinates = new Float64Array(2 * capacity);
    this.starts = new Float64Array(capacity);
    this.ends = new Float64Array(capacity);
    this.continues = new Uint8Array(capacity);
    this.extents = new Float64Array(capacity);
  }
}

export interface StayList {
  readonly stays: Stays;
  /** The stay at which each trip starts, that at which it ends, and that of each stop. */
  readonly departures: Int32Array;
  readonly arrivals: Int32Array;
  readonly atStops: Int32Array;
}

/**
 * A trip that was cut at a stop ends at the stop's rim, so that end counts as the stop itself.
 * A trip that stays within `scatter` of its start has not travelled.
 */
export function listStays(
  trips: TrajectorySet,
  stops: readonly TrackStop[],
  movers: Column | undefined,
  scatter: number,
): StayList {
  const { coordinates, offsets, times } = trips;
  const count = trajectoryCount(trips);
  const extentAt = extentOf(trips);
  const timeAt = (point: number): number => times?.[point] ?? NaN;
  const stays = new Stays(2 * count + stops.length);
  const [departures, arrivals] = [new Int32Array(count), new Int32Array(count)];
  const atStops = new Int32Array(stops.length);
  /** The mover in hand, its stops that are not listed yet, and the extent of its trip under way. */
  let [mover, pending, extent] = [0, [] as number[], 0];

  function add(kind: number, x: number, y: number, start: number, end: number): number {
    const stay = stays.count++;
    const wait = stays.movers[stay - 1] === mover ? start - stays.ends[stay - 1] : NaN;
    stays.continues[stay] = +(extent > scatter ? wait <= 0 : wait >= 0 || kind === ARRIVAL);
    stays.kinds[stay] = kind;
    stays.movers[stay] = mover;
    stays.coordinates[2 * stay] = x;
    stays.coordinates[2 * stay + 1] = y;
    stays.starts[stay] = start;
    stays.ends[stay] = end;
    stays.extents[stay] = extent;
    return stay;
  }

  /** Lists the stops that start, or end, by `time`. */
  function addStops(edge: "start" | "end", time: number): void {
    while (stops[pending[pending.length - 1]]?.[edge] <= time) {
      const index = pending.pop() as number;
      const { position, start, end } = stops[index];
      atStops[index] = add(STOP, ...position, start, end);
    }
  }

  function addEnd(kind: number, point: number): number {
    const time = timeAt(point);
    addStops(kind === DEPARTURE ? "end" : "start", time);
    const last = stays.count - 1;
    const rim = (kind === DEPARTURE ? stays.ends : stays.starts)[last];
    if (stays.kinds[last] === STOP && stays.movers[last] === mover && rim === time) return last;
    return add(kind, coordinates[2 * point], coordinates[2 * point + 1], time, time);
  }

  const [tripsOf, stopsOf] = numberMovers(trips, stops, movers).map(membersOf);
  for (; mover < Math.max(tripsOf.length, stopsOf.length); mover++) {
    pending = Array.from(stopsOf[mover] ?? []).sort((a, b) => stops[b].start - stops[a].start);
    for (const trip of tripsOf[mover]?.sort((a, b) => timeAt(offsets[a]) - timeAt(offsets[b])) ??
      []) {
      const departure = addEnd(DEPARTURE, offsets[trip]);
      extent = extentAt(trip);
      stays.extents[departure] = Math.min(stays.extents[departure] || extent, extent);
      departures[trip] = departure;
      arrivals[trip] = addEnd(ARRIVAL, offsets[trip + 1] - 1);
      extent = 0;
    }
    addStops("start", Infinity);
  }
  fillExtents(stays, scatter);
  return { stays, departures, arrivals, atStops };
}

/** Gives the median extent to the stays that no travel leads to or from. */
function fillExtents({ extents, count }: Stays, scatter: number): void {
  const usual = median(extents.filter((extent) => extent > scatter)) || 0;
  for (let stay = 0; stay < count; stay++) if (extents[stay] <= scatter) extents[stay] = usual;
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
    const number = numbers.get(name);
    if (number === undefined) numbers.set(name, count);
    return number ?? count++;
  }
  const ofTrips = new Int32Array(trajectoryCount(trips)).map((_, trip) => {
    const track = sourceOf(trips, trip);
    const name = movers?.[trip] ?? "";
    if (name !== "" && !Number.isNaN(name)) tracks.set(track, numberOf(named, name));
    return numberOf(tracks, track);
  });
  return [ofTrips, Int32Array.from(stops, ({ source }) => numberOf(tracks, source))];
}
