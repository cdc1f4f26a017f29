// Cuts streams of fixes into trips.
import {
  InputError,
  pack,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import {
  checkNotNegative,
  checkOptions,
  checkPositive,
  DROP,
  KEEP,
  START,
} from "@trajkit/geometry/internal";
import { uniqueNames } from "../unique.js";
import { proximityTest } from "./measures.js";
import { applyMarks, type Prepared, timesOf } from "./steps.js";

export interface GapOptions {
  /** The longest time between two fixes of one trip, in seconds. */
  readonly gap: number;
}

export interface StopOptions {
  /** The shortest stay that ends a trip, in seconds. */
  readonly duration: number;
  /** How far a stay may stray from its first fix: 100 metres by default. Required on the plane. */
  readonly radius?: number;
}

const STOP_METRES = 100;

/** Starts a new trip wherever two fixes are more than `gap` apart in time. */
export function splitAtGaps(tracks: Trajectories, options: GapOptions): Prepared {
  return numberPieces(cutAtGaps(pack(tracks), options));
}

/**
 * Ends a trip where a track stays within `radius` of a fix for `duration`, and starts the next
 * where it leaves. The fixes between are dropped.
 */
export function splitAtStops(tracks: Trajectories, options: StopOptions): Prepared {
  return numberPieces(cutAtStops(pack(tracks), options));
}

/**
 * Cuts out a taxi's hired trips: each run of occupied fixes, with the first free fix after it as
 * the drop-off. The set needs `occupied`, which the readers add when given `occupancy`.
 */
export function splitByOccupancy(tracks: TrajectorySet): Prepared {
  return numberPieces(cutByOccupancy(pack(tracks)));
}

/** Numbers the trips of each track that was cut: "cab#1", "cab#2". Whole tracks keep their ids. */
export function numberPieces({ set, dropped }: Prepared): Prepared {
  let piece = 0;
  const tracks = set.ids ?? [];
  const ids = tracks.map((id, trip) => {
    piece = trip > 0 && tracks[trip - 1] === id ? piece + 1 : 1;
    return piece > 1 || tracks[trip + 1] === id ? `${id}#${piece}` : id;
  });
  const mayClash = tracks.some((id) => id.includes("#"));
  const named = { ids: mayClash ? uniqueNames(ids) : ids, sources: set.sources ?? tracks };
  return { set: { ...set, ...named }, dropped };
}

export function cutAtGaps(set: TrajectorySet, options: GapOptions): Prepared {
  checkOptions(options, ["gap"]);
  const gap = checkNotNegative("gap", options.gap);
  const times = timesOf(set, "Splitting at gaps");
  const marks = new Uint8Array(times.length).fill(KEEP);
  for (let point = 1; point < times.length; point++)
    if (times[point] - times[point - 1] > gap) marks[point] = START;
  return applyMarks(set, marks);
}

export function cutByOccupancy(set: TrajectorySet): Prepared {
  const { occupied, offsets } = set;
  if (!occupied)
    throw new InputError(
      "missing-data",
      "Splitting by occupancy needs a set that was read with `occupancy`.",
    );
  const marks = new Uint8Array(occupied.length);
  let free = 0;
  let idle = 0;
  for (let track = 0; track < trajectoryCount(set); track++) {
    const before = free;
    for (let point = offsets[track]; point < offsets[track + 1]; point++) {
      const wasHired = point > offsets[track] && occupied[point - 1];
      marks[point] = wasHired ? KEEP : occupied[point] ? START : DROP;
      if (marks[point] === DROP) free++;
    }
    if (free - before === offsets[track + 1] - offsets[track]) idle++;
  }
  return applyMarks(set, marks, {
    "points without a passenger": free,
    "tracks without a passenger": idle,
  });
}

export function cutAtStops(set: TrajectorySet, options: StopOptions): Prepared {
  checkOptions(options, ["duration", "radius"]);
  const duration = checkPositive("duration", options.duration);
  const radius = checkNotNegative(
    "radius",
    options.radius ?? (set.space === "sphere" ? STOP_METRES : undefined),
  );
  const times = timesOf(set, "Splitting at stops");
  const within = proximityTest(set);
  const marks = new Uint8Array(times.length);
  let kept = 0;
  let parked = 0;

  /** Keeps the way between two stops, unless it is only the scatter of a long one. */
  function keepTrip(first: number, last: number): void {
    let point = first;
    while (point <= last && within(first, point, 2 * radius)) point++;
    if (point <= last) keep(first, last);
  }
  function keep(first: number, last: number): void {
    marks.fill(KEEP, first, last + 1);
    marks[first] = START;
    kept += last + 1 - first;
  }

  for (let track = 0; track < trajectoryCount(set); track++) {
    const [start, end, before] = [set.offsets[track], set.offsets[track + 1], kept];
    let departure = start;
    // `due` is the first fix a whole duration after the anchor. `stray` ruled out the last anchor,
    // and most likely rules out this one, so a fix takes a few comparisons at any sampling rate.
    for (let anchor = start, due = start, stray = start; anchor < end; anchor++) {
      while (due < end && times[due] - times[anchor] < duration) due++;
      if (due === end) break;
      if (stray > anchor && !within(anchor, stray, radius)) continue;
      for (stray = due; stray > anchor && within(anchor, stray, radius); ) stray--;
      if (stray > anchor) continue;
      keepTrip(departure, anchor);
      while (due + 1 < end && within(anchor, due + 1, radius)) due++;
      departure = anchor = due;
    }
    if (departure === start) keep(start, end - 1);
    else keepTrip(departure, end - 1);
    if (kept === before) parked++;
  }
  return applyMarks(set, marks, {
    "points at stops": times.length - kept,
    "tracks that never leave a stop": parked,
  });
}
