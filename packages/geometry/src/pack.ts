import { checkChoice } from "./check.js";
import { InputError } from "./errors.js";
import { checkOptions } from "./options.js";
import { pointFault } from "./space.js";
import type {
  Columns,
  LineFeature,
  Point,
  PointList,
  Space,
  SpaceOptions,
  Trajectories,
  Trajectory,
  TrajectorySet,
} from "./types.js";

const SPACES: readonly Space[] = ["plane", "sphere"];

/** Whether `input` is a packed set already. */
export function isTrajectorySet(input: unknown): input is TrajectorySet {
  return (input as TrajectorySet | undefined)?.offsets instanceof Uint32Array;
}

/** Whether `input` is one trajectory, and not many. */
export function isOneTrajectory(input: Trajectory | Trajectories): input is Trajectory {
  if (Array.isArray(input)) return typeof input[0]?.[0] === "number";
  const type = (input as { type?: string } | undefined)?.type;
  return type === "LineString" || type === "Feature";
}

/** The space that trajectories carry; undefined for bare arrays. Throws if they differ. */
export function carriedSpace(trajectories: readonly Trajectory[]): Space | undefined {
  let carried: Space | undefined;
  for (const trajectory of trajectories) {
    const own = Array.isArray(trajectory) ? (trajectory as PointList).space : "sphere";
    if (own && carried && own !== carried) {
      throw new InputError(
        "space-mismatch",
        "Some trajectories are on the plane, and some on the sphere. Choose one with `space`.",
      );
    }
    carried ??= own;
  }
  return carried;
}

/** The space of a computation: the option, or else the one that the data carries, or the plane. */
export function spaceOf(trajectories: readonly Trajectory[], space?: Space): Space {
  if (space !== undefined) return checkChoice("space", space, SPACES);
  return carriedSpace(trajectories) ?? "plane";
}

/** Packs trajectories to compare with `others`. Bare arrays take `space`; the rest must be in it. */
export function packIn(space: Space, input: Trajectories, others: string): TrajectorySet {
  const set = pack(input, Array.isArray(input) && !carriedSpace(input) ? { space } : {});
  if (set.space === space) return set;
  throw new InputError(
    "space-mismatch",
    `The trajectories are on the ${set.space}, but ${others} on the ${space}.`,
  );
}

/**
 * Checks trajectories and puts them into flat arrays. A packed set is checked and not copied.
 * The properties of GeoJSON features become `tripColumns`.
 * Throws, naming the trajectory, on an empty one or a coordinate that is not in the space.
 */
export function pack(input: Trajectories, options: SpaceOptions = {}): TrajectorySet {
  checkOptions(options, ["space"]);
  if (isTrajectorySet(input)) {
    const space = checkChoice("space", options.space ?? input.space, SPACES);
    return checkSet({
      ...input,
      space,
      ...(space !== input.space && { degrees: space === "plane" }),
    });
  }
  const trajectories = Array.isArray(input) ? input : (input as { features?: unknown })?.features;
  if (!Array.isArray(trajectories)) {
    throw new InputError(
      "invalid-data",
      "Trajectories are an array, a GeoJSON FeatureCollection or a packed set.",
    );
  }
  return packLines(trajectories, spaceOf(trajectories, options.space));
}

function packLines(trajectories: readonly Trajectory[], space: Space): TrajectorySet {
  const named = trajectories.some((line) => (line as LineFeature)?.id !== undefined);
  const ids = named
    ? trajectories.map((line, i) => `${(line as LineFeature)?.id ?? i}`)
    : undefined;
  const lines = trajectories.map((line, index) => linePoints(line, ids?.[index] ?? index));
  const offsets = new Uint32Array(lines.length + 1);
  for (let i = 0; i < lines.length; i++) offsets[i + 1] = offsets[i] + lines[i].length;

  const coordinates = new Float64Array(2 * offsets[lines.length]);
  for (let i = 0; i < lines.length; i++) {
    copyPoints(lines[i], space, ids?.[i] ?? i, coordinates, 2 * offsets[i]);
  }
  const timed = lines.length > 0 && trajectories.every(hasTimes);
  const times = timed && Float64Array.from(lines.flat(), (point) => point[2]);
  const tripColumns = propertyColumns(trajectories);
  return {
    space,
    coordinates,
    offsets,
    ...(ids && { ids }),
    ...(times && { times }),
    ...(tripColumns && { tripColumns }),
  };
}

/** A column for each property that holds numbers, texts or booleans. */
function propertyColumns(trajectories: readonly Trajectory[]): Columns | undefined {
  const lists = new Map<string, unknown[]>();
  trajectories.forEach((trajectory, index) => {
    const { properties } = trajectory as LineFeature;
    for (const [name, value] of properties ? Object.entries(properties) : []) {
      if (value === undefined || typeof value === "object") continue;
      if (!lists.has(name)) lists.set(name, new Array(trajectories.length));
      (lists.get(name) as unknown[])[index] = value;
    }
  });
  const columns = Array.from(lists, ([name, values]) => [
    name,
    values.every((value) => typeof value === "number")
      ? Float64Array.from(values as number[])
      : Array.from(values, (value) => `${value ?? ""}`),
  ]);
  return columns.length > 0 ? Object.fromEntries(columns) : undefined;
}

/** Whether every point has a time. GeoJSON's third number is a height, so only bare arrays can. */
export function hasTimes(trajectory: Trajectory): boolean {
  return Array.isArray(trajectory) && trajectory.every((point) => Number.isFinite(point?.[2]));
}

/** Whether all the inputs have times. Throws if only some do: a time is not comparable to an index. */
export function checkTimes(timed: readonly boolean[]): boolean {
  if (timed.every((has) => has === timed[0])) return timed[0];
  throw new InputError(
    "missing-data",
    "`timeWindow` needs a time for every point, or for none, but only some have one.",
  );
}

/** The points of a trajectory in any form. Throws, under its `name`, when it has none. */
export function linePoints(trajectory: Trajectory, name: string | number): readonly Point[] {
  let points: unknown = trajectory;
  if (!Array.isArray(trajectory)) {
    const line = (trajectory as LineFeature)?.geometry ?? trajectory;
    points = line?.type === "LineString" ? line.coordinates : undefined;
  }
  if (!Array.isArray(points)) {
    throw new InputError(
      "invalid-data",
      `Trajectory ${name} is neither an array of [x, y] nor a GeoJSON LineString.`,
    );
  }
  if (points.length === 0) throw emptyError(name);
  return points;
}

/** Checks the points of the trajectory `name`, and writes their coordinates from `target[at]` on. */
export function copyPoints(
  points: readonly Point[],
  space: Space,
  name: string | number,
  target: Float64Array,
  at: number,
): void {
  for (let k = 0; k < points.length; k++) {
    const x = points[k]?.[0];
    const y = points[k]?.[1];
    const fault = pointFault(x, y, space);
    if (fault) throw pointError(name, k, fault);
    target[at + 2 * k] = x;
    target[at + 2 * k + 1] = y;
  }
}

function checkSet(set: TrajectorySet): TrajectorySet {
  const { coordinates, offsets, space, ids } = set;
  const count = offsets.length - 1;
  const points = offsets[count];
  const perTrip = [ids, set.sources, ...Object.values(set.tripColumns ?? {})];
  const perPoint = [set.times, set.occupied, set.rows, ...Object.values(set.pointColumns ?? {})];
  const fits =
    perTrip.every((column) => !column || column.length === count) &&
    perPoint.every((column) => !column || column.length === points);
  if (offsets[0] !== 0 || coordinates.length !== 2 * points || !fits) {
    throw new InputError(
      "invalid-data",
      "A packed set's coordinates, ids, times and columns must agree with its offsets.",
    );
  }
  for (let i = 0; i < count; i++) {
    if (offsets[i + 1] <= offsets[i]) throw emptyError(ids?.[i] ?? i);
    for (let point = offsets[i]; point < offsets[i + 1]; point++) {
      const fault = pointFault(coordinates[2 * point], coordinates[2 * point + 1], space);
      if (fault) throw pointError(ids?.[i] ?? i, point - offsets[i], fault);
    }
  }
  return set;
}

function emptyError(name: string | number): InputError {
  return new InputError(
    "invalid-data",
    `Trajectory ${name} is empty: it needs at least one point.`,
  );
}

function pointError(name: string | number, point: number, fault: string): InputError {
  return new InputError("invalid-data", `Point ${point} of trajectory ${name} ${fault}.`);
}
