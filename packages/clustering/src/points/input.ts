// The one door through which every point method takes its input.
import type { Point, Space, SpaceOptions } from "@trajkit/geometry";
import { checkChoice, checkInteger, pointFault } from "@trajkit/geometry/internal";

/** Points in one flat array: what `readPoints` of `@trajkit/io` returns. */
export interface PointSet {
  /** The coordinates of every point, one point after another. */
  readonly coordinates: Float64Array;
  /** Coordinates a point. Default: 2. */
  readonly dimensions?: number;
  /** Default: the plane. */
  readonly space?: Space;
}

/** A GeoJSON Point. */
export interface PointGeometry {
  readonly type: "Point";
  readonly coordinates: Point;
}

/** A GeoJSON MultiPoint. */
export interface MultiPointGeometry {
  readonly type: "MultiPoint";
  readonly coordinates: readonly Point[];
}

/** A GeoJSON Feature. */
export interface FeatureOf<Geometry> {
  readonly type: "Feature";
  readonly geometry: Geometry;
  readonly properties?: unknown;
}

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

/** How to read points. */
export interface PointOptions extends SpaceOptions {
  /** Coordinates a point, when the points come as one flat array. Default: 2. */
  readonly dimensions?: number;
}

/** Checked points. The coordinates may be the caller's own, so they are never written to. */
export interface PointCloud extends Required<PointSet> {
  readonly count: number;
}

type Loose = { type?: unknown; geometry?: Loose; features?: unknown; coordinates?: unknown };

/** Checks points in any form. Throws, naming the point, on one that is not in the space. */
export function pointCloud(points: Points, options: PointOptions = {}): PointCloud {
  if (options.space !== undefined) checkChoice("space", options.space, ["plane", "sphere"]);
  if (points instanceof Float64Array) return fromFlat({ coordinates: points }, options);
  if (points instanceof Float32Array) return pointCloud(Float64Array.from(points), options);
  const given = (points as Loose)?.geometry ?? (points as Loose);
  if (given?.coordinates instanceof Float64Array) return fromFlat(given as PointSet, options);

  const rows = given?.type === "MultiPoint" ? given.coordinates : (given?.features ?? given);
  if (!Array.isArray(rows)) {
    throw new TypeError("Points are an array of [x, y], a flat Float64Array or GeoJSON points.");
  }
  if (typeof rows[0] === "number") {
    const at = rows.findIndex((value) => typeof value !== "number");
    if (at >= 0) throw new TypeError(`Entry ${at} of the flat array of points is not a number.`);
    return pointCloud(Float64Array.from(rows), options);
  }
  return fromRows(rows, rows !== points || rows[0]?.type !== undefined, options);
}

/** As `pointCloud`, for the method `name`, which works in two dimensions only. */
export function planarCloud(points: Points, options: PointOptions, name: string): PointCloud {
  const cloud = pointCloud(points, options);
  if (cloud.dimensions === 2) return cloud;
  throw new RangeError(
    `${name} takes points with 2 coordinates, but these have ${cloud.dimensions}.`,
  );
}

function fromRows(rows: readonly unknown[], isGeoJson: boolean, options: PointOptions): PointCloud {
  const space = options.space ?? (isGeoJson ? "sphere" : "plane");
  // A third number beside lon/lat is a height or a time.
  const pairsOnly = isGeoJson || space === "sphere" || rows.length === 0;
  const dimensions = pairsOnly ? 2 : positionOf(rows[0], 0).length;
  const coordinates = new Float64Array(rows.length * dimensions);
  for (let point = 0; point < rows.length; point++) {
    const position = positionOf(rows[point], point);
    if (pairsOnly ? position.length < 2 : position.length !== dimensions) {
      throw new RangeError(
        `Point ${point} has ${position.length} coordinates, but ${dimensions} are expected.`,
      );
    }
    for (let axis = 0; axis < dimensions; axis++) {
      const value = position[axis];
      if (typeof value !== "number") {
        throw new TypeError(`Point ${point} has a coordinate that is not a number.`);
      }
      coordinates[point * dimensions + axis] = value;
    }
  }
  return fromFlat({ coordinates, dimensions, space }, {});
}

function positionOf(row: unknown, point: number): ArrayLike<unknown> {
  const geometry = (row as Loose)?.geometry ?? (row as Loose);
  const position = geometry?.type === "Point" ? geometry.coordinates : row;
  if (Array.isArray(position) || ArrayBuffer.isView(position)) return position as unknown[];
  throw new TypeError(`Point ${point} is neither an array of numbers nor a GeoJSON Point.`);
}

function fromFlat(set: PointSet, options: PointOptions): PointCloud {
  const { coordinates } = set;
  const space = checkChoice("space", options.space ?? set.space ?? "plane", ["plane", "sphere"]);
  const dimensions = checkInteger("dimensions", set.dimensions ?? options.dimensions ?? 2, 1);
  if (space === "sphere" && dimensions !== 2) {
    throw new RangeError(
      `On the sphere a point is [lon, lat], but these have ${dimensions} coordinates.`,
    );
  }
  const count = coordinates.length / dimensions;
  if (!Number.isInteger(count)) {
    throw new RangeError(
      `${coordinates.length} coordinates do not make whole points of ${dimensions} each.`,
    );
  }
  for (let point = 0; point < count; point++) {
    const last = (point + 1) * dimensions - 1;
    for (let at = point * dimensions; at <= last; at += 2) {
      const fault = pointFault(coordinates[at], coordinates[Math.min(at + 1, last)], space);
      if (fault) throw new RangeError(`Point ${point} ${fault}.`);
    }
  }
  return { count, dimensions, space, coordinates };
}
