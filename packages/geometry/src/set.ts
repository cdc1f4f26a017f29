import { InputError } from "./errors.js";
import type { Column, Columns, PointList, TrajectorySet } from "./types.js";

/** The number of trajectories in a set. */
export function trajectoryCount(set: TrajectorySet): number {
  return set.offsets.length - 1;
}

/** The id of a trajectory, or its index as text when the set has no ids. */
export function idOf(set: TrajectorySet, index: number): string {
  return set.ids?.[index] ?? String(index);
}

/** The id of the track that a trip was cut from. A trip that was not cut is its own source. */
export function sourceOf(set: TrajectorySet, index: number): string {
  return set.sources?.[index] ?? idOf(set, index);
}

/** A view of one trajectory's coordinates: x, y, x, y, … */
export function coordinatesOf(set: TrajectorySet, index: number): Float64Array {
  return set.coordinates.subarray(2 * set.offsets[index], 2 * set.offsets[index + 1]);
}

/** One trajectory as an array of points, which keeps the set's space. */
export function pointsOf(set: TrajectorySet, index: number): [number, number][] & PointList {
  checkIndex(set, index);
  const points: [number, number][] = [];
  for (let point = set.offsets[index]; point < set.offsets[index + 1]; point++) {
    points.push([set.coordinates[2 * point], set.coordinates[2 * point + 1]]);
  }
  return Object.defineProperty(points, "space", { value: set.space });
}

function checkIndex(set: TrajectorySet, index: number): void {
  if (set.offsets[index + 1] > set.offsets[index]) return;
  throw new InputError("invalid-option", `The set has no trajectory ${index}.`);
}

/** A new set of the trajectories at `indices`, in that order, with all their columns. */
export function subset(set: TrajectorySet, indices: ArrayLike<number>): TrajectorySet {
  const offsets = new Uint32Array(indices.length + 1);
  for (let k = 0; k < indices.length; k++) {
    checkIndex(set, indices[k]);
    offsets[k + 1] = offsets[k] + set.offsets[indices[k] + 1] - set.offsets[indices[k]];
  }
  const points = new Uint32Array(offsets[indices.length]);
  for (let k = 0; k < indices.length; k++) {
    for (let from = set.offsets[indices[k]], to = offsets[k]; to < offsets[k + 1]; from++, to++) {
      points[to] = from;
    }
  }
  return take(set, { offsets, trips: indices, points });
}

/** A part of a set, as indices into it. */
export interface Selection {
  /** The `offsets` of the new set. */
  readonly offsets: Uint32Array;
  /** For each new trajectory, the old one that it comes from. By default they stay as they are. */
  readonly trips?: ArrayLike<number>;
  /** For each new point, the old one. By default they stay as they are, and are not copied. */
  readonly points?: Uint32Array;
}

/** The one function that copies a set's arrays, so that all its columns stay in step. */
export function take(set: TrajectorySet, { offsets, trips, points }: Selection): TrajectorySet {
  const { ids, sources, tripColumns, times, occupied, rows, pointColumns } = set;
  return {
    ...set,
    offsets,
    ...(trips && ids && { ids: gather(ids, trips) }),
    ...(trips && sources && { sources: gather(sources, trips) }),
    ...(trips && tripColumns && { tripColumns: gatherAll(tripColumns, trips) }),
    ...(points && { coordinates: gatherPairs(set.coordinates, points) }),
    ...(points && times && { times: gather(times, points) }),
    ...(points && occupied && { occupied: gather(occupied, points) }),
    ...(points && rows && { rows: gather(rows, points) }),
    ...(points && pointColumns && { pointColumns: gatherAll(pointColumns, points) }),
  };
}

function gather<Values extends Column | Uint8Array | Uint32Array>(
  values: Values,
  indices: ArrayLike<number>,
): Values {
  const gathered = new (values.constructor as ArrayConstructor)(indices.length);
  for (let k = 0; k < indices.length; k++) gathered[k] = values[indices[k]];
  return gathered as unknown as Values;
}

function gatherAll(columns: Columns, indices: ArrayLike<number>): Columns {
  const entries = Object.entries(columns);
  return Object.fromEntries(entries.map(([name, values]) => [name, gather(values, indices)]));
}

function gatherPairs(coordinates: Float64Array, points: Uint32Array): Float64Array {
  const gathered = new Float64Array(2 * points.length);
  for (let k = 0; k < points.length; k++) {
    gathered[2 * k] = coordinates[2 * points[k]];
    gathered[2 * k + 1] = coordinates[2 * points[k] + 1];
  }
  return gathered;
}

/** In the marks for {@link keepPoints}: the point is dropped, kept, or kept as a new trip's first. */
export const DROP = 0;
export const KEEP = 1;
export const START = 2;

/** The points that `marks` keep. A trajectory that keeps none goes, and pieces share their id. */
export function keepPoints(set: TrajectorySet, marks: Uint8Array): TrajectorySet {
  let total = 0;
  for (let point = 0; point < marks.length; point++) if (marks[point] !== DROP) total++;
  const points = total < marks.length ? new Uint32Array(total) : undefined;
  const starts: number[] = [];
  const trips: number[] = [];
  for (let trip = 0, count = 0; trip < trajectoryCount(set); trip++) {
    const before = count;
    for (let point = set.offsets[trip]; point < set.offsets[trip + 1]; point++) {
      if (marks[point] === DROP) continue;
      if (marks[point] === START || count === before) {
        starts.push(count);
        trips.push(trip);
      }
      if (points) points[count] = point;
      count++;
    }
  }
  starts.push(total);
  return take(set, { offsets: new Uint32Array(starts), trips, points });
}
