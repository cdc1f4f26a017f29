// Reads and checks the input of every function on points.
import { InputError, type Point, type Space, type SpaceOptions } from "@trajkit/geometry";
import { checkInteger, checkOptions, pointFault, spaceOf } from "@trajkit/geometry/internal";
import type { SignalOptions } from "../signal.js";

/** Points in one flat array: what `readPoints` of `@trajkit/io` returns. */
export interface PointSet {
  /** The coordinates of every point, one point after another. */
  readonly coordinates: Float64Array;
  /** Coordinates per point. Default: 2. */
  readonly dimensions?: number;
  /** Default: the plane. */
  readonly space?: Space;
}

type PointGeometry = { readonly type: "Point"; readonly coordinates: Point };
type MultiPointGeometry = { readonly type: "MultiPoint"; readonly coordinates: readonly Point[] };
type FeatureOf<Geometry> = {
  readonly type: "Feature";
  readonly geometry: Geometry;
  readonly properties?: unknown;
};

/** Any way to give points. Arrays are planar unless `space` says otherwise; GeoJSON is lon/lat. */
export type Points =
  | readonly ArrayLike<number>[]
  | Float64Array
  | Float32Array
  | PointSet
  | readonly (PointGeometry | FeatureOf<PointGeometry>)[]
  | { readonly type: "FeatureCollection"; readonly features: readonly FeatureOf<PointGeometry>[] }
  | MultiPointGeometry
  | FeatureOf<MultiPointGeometry>;

/** The options of every function on points. */
export interface PointMethodOptions extends SpaceOptions, SignalOptions {
  /** Coordinates per point, when the points come as one flat array. Default: 2. */
  readonly dimensions?: number;
}

/** The options of a function that takes weights. */
export interface WeightedOptions extends PointMethodOptions {
  /** A number of 0 or more for each point. A point of weight 3 acts as three points. Default: all 1. */
  readonly weights?: ArrayLike<number>;
}

/** Points, one after another. The coordinates may be the caller's own, so they are never written to. */
export interface FlatPoints {
  readonly count: number;
  readonly dimensions: number;
  readonly coordinates: Float64Array;
  readonly weights?: Float64Array;
}

/** Checked points. */
export interface PointCloud extends FlatPoints {
  readonly space: Space;
}

const invalid = (message: string): InputError => new InputError("invalid-data", message);

type Unchecked = {
  type?: unknown;
  geometry?: Unchecked;
  features?: unknown;
  coordinates?: unknown;
};

/**
 * Checks points in any form, and that `options` has no more than the common ones and `names`.
 * Throws, naming the point, on one that is not in the space.
 */
export function pointCloud(
  points: Points,
  options: WeightedOptions = {},
  names: readonly string[] = [],
): PointCloud {
  checkOptions(options, [...names, "space", "dimensions", "signal"]);
  options.signal?.throwIfAborted();
  const cloud = fromAnyForm(points, options);
  if (options.weights === undefined) return cloud;
  return { ...cloud, weights: checkWeights(options.weights, cloud.count) };
}

function fromAnyForm(points: Points, options: PointMethodOptions): PointCloud {
  if (points instanceof Float64Array) return fromFlat({ coordinates: points }, options);
  if (points instanceof Float32Array)
    return fromFlat({ coordinates: Float64Array.from(points) }, options);
  const given = (points as Unchecked)?.geometry ?? (points as Unchecked);
  if (given?.coordinates instanceof Float64Array) return fromFlat(given as PointSet, options);

  const rows = given?.type === "MultiPoint" ? given.coordinates : (given?.features ?? given);
  if (!Array.isArray(rows)) {
    throw invalid("Points are an array of [x, y], a flat Float64Array or GeoJSON points.");
  }
  if (typeof rows[0] === "number") {
    const at = rows.findIndex((value) => typeof value !== "number");
    if (at >= 0) throw invalid(`Entry ${at} of the flat array of points is not a number.`);
    return fromFlat({ coordinates: Float64Array.from(rows) }, options);
  }
  return fromRows(rows, rows !== points || rows[0]?.type !== undefined, options);
}

function checkWeights(weights: ArrayLike<number>, count: number): Float64Array {
  if (weights?.length !== count) {
    throw new InputError(
      "invalid-option",
      `\`weights\` must hold a number for each of ${count} points.`,
    );
  }
  let total = 0;
  for (let point = 0; point < count; point++) {
    const weight = weights[point];
    if (!Number.isFinite(weight) || weight < 0) {
      throw invalid(
        `Point ${point} has the weight ${weight}, but weights are numbers of 0 or more.`,
      );
    }
    total += weight;
  }
  if (count > 0 && total === 0) throw invalid("Every point has the weight 0.");
  return Float64Array.from(weights);
}

/** Throws unless the points are in two dimensions, as the function or method `name` needs. */
export function checkTwoDimensions(cloud: PointCloud, name: string): PointCloud {
  if (cloud.dimensions === 2) return cloud;
  throw invalid(`${name} takes points with 2 coordinates, but these have ${cloud.dimensions}.`);
}

/** The total weight of some of the points; their count if they have no weights. */
export function weightOf({ weights }: FlatPoints, members: Int32Array): number {
  return weights ? members.reduce((total, point) => total + weights[point], 0) : members.length;
}

/** A copy of some of the points. */
export function selectPoints(
  { dimensions, coordinates, weights }: FlatPoints,
  chosen: Int32Array,
): FlatPoints {
  const copy = new Float64Array(chosen.length * dimensions);
  for (let at = 0; at < chosen.length; at++) {
    for (let axis = 0; axis < dimensions; axis++) {
      copy[at * dimensions + axis] = coordinates[chosen[at] * dimensions + axis];
    }
  }
  return {
    count: chosen.length,
    dimensions,
    coordinates: copy,
    weights: weights && Float64Array.from(chosen, (point) => weights[point]),
  };
}

function fromRows(
  rows: readonly unknown[],
  isGeoJson: boolean,
  options: PointMethodOptions,
): PointCloud {
  const space = isGeoJson ? (options.space ?? "sphere") : spaceOf([rows as Point[]], options.space);
  // A third number beside lon/lat is a height or a time.
  const pairsOnly = isGeoJson || space === "sphere" || rows.length === 0;
  const dimensions = pairsOnly ? 2 : positionOf(rows[0], 0).length;
  const coordinates = new Float64Array(rows.length * dimensions);
  for (let point = 0; point < rows.length; point++) {
    const position = positionOf(rows[point], point);
    if (pairsOnly ? position.length < 2 : position.length !== dimensions) {
      throw invalid(
        `Point ${point} has ${position.length} coordinates, but ${dimensions} are expected.`,
      );
    }
    for (let axis = 0; axis < dimensions; axis++) {
      const value = position[axis];
      if (typeof value !== "number") {
        throw invalid(`Point ${point} has a coordinate that is not a number.`);
      }
      coordinates[point * dimensions + axis] = value;
    }
  }
  return fromFlat({ coordinates, dimensions, space }, {});
}

function positionOf(row: unknown, point: number): ArrayLike<unknown> {
  const geometry = (row as Unchecked)?.geometry ?? (row as Unchecked);
  const position = geometry?.type === "Point" ? geometry.coordinates : row;
  if (Array.isArray(position) || ArrayBuffer.isView(position)) return position as unknown[];
  throw invalid(`Point ${point} is neither an array of numbers nor a GeoJSON Point.`);
}

function fromFlat(set: PointSet, options: PointMethodOptions): PointCloud {
  const { coordinates } = set;
  const space = spaceOf([], options.space ?? set.space);
  const dimensions = checkInteger("dimensions", set.dimensions ?? options.dimensions ?? 2, 1);
  if (space === "sphere" && dimensions !== 2) {
    throw invalid(`On the sphere a point is [lon, lat], but these have ${dimensions} coordinates.`);
  }
  const count = coordinates.length / dimensions;
  if (!Number.isInteger(count)) {
    throw invalid(
      `${coordinates.length} coordinates do not make whole points of ${dimensions} each.`,
    );
  }
  for (let point = 0; point < count; point++) {
    const last = (point + 1) * dimensions - 1;
    for (let at = point * dimensions; at <= last; at += 2) {
      const fault = pointFault(coordinates[at], coordinates[Math.min(at + 1, last)], space);
      if (fault) throw invalid(`Point ${point} ${fault}.`);
    }
  }
  return { count, dimensions, space, coordinates };
}
