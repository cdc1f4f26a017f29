// Two ways to put lon/lat points where straight lines measure metres. Neither has a seam at 180°.
import { EARTH_RADIUS } from "@trajkit/geometry";
import { lonLatOf, tangentFrame, unitVector, type Vector } from "@trajkit/geometry/internal";
import type { FlatPoints, PointCloud } from "./input.js";

/** Points in a Euclidean space. */
export interface Embedding extends FlatPoints {
  /** Turns a position here, such as a centre, back into the input's coordinates. */
  restore(position: ArrayLike<number>): number[];
}

/**
 * Planar points as they are; lon/lat points on the globe in three dimensions, in metres. A distance
 * there is the chord, which orders pairs exactly as the great-circle distance does.
 */
export function embed(cloud: PointCloud): Embedding {
  const { count, coordinates: given } = cloud;
  if (cloud.space === "plane") return { ...cloud, restore: (position) => Array.from(position) };
  const coordinates = new Float64Array(3 * count);
  for (let point = 0; point < count; point++) {
    const vector = unitVector(given[2 * point], given[2 * point + 1]);
    for (let axis = 0; axis < 3; axis++)
      coordinates[3 * point + axis] = EARTH_RADIUS * vector[axis];
  }
  return { ...cloud, dimensions: 3, coordinates, restore: (p) => lonLatOf([p[0], p[1], p[2]]) };
}

/** The chord under an arc of so many metres. */
export function chordOf(metres: number): number {
  return 2 * EARTH_RADIUS * Math.sin(Math.min(metres / (2 * EARTH_RADIUS), Math.PI / 2));
}

/**
 * Planar points as they are; lon/lat points on a stereographic map, in metres at its centre. The
 * map keeps circles, so its Delaunay triangulation is the sphere's. See `mapScaleAt` for lengths.
 */
export function flatten(cloud: PointCloud): Embedding {
  const embedding = embed(cloud);
  if (cloud.space === "plane") return embedding;
  const { count, coordinates: globe } = embedding;
  const up = mapCentre(globe);
  const { east, north } = tangentFrame(...lonLatOf(up));

  const coordinates = new Float64Array(2 * count);
  for (let point = 0; point < count; point++) {
    const stretch = 2 / (1 + along(up, globe, point) / EARTH_RADIUS);
    coordinates[2 * point] = stretch * along(east, globe, point);
    coordinates[2 * point + 1] = stretch * along(north, globe, point);
  }
  const restore = (position: ArrayLike<number>): number[] => {
    const x = position[0] / EARTH_RADIUS;
    const y = position[1] / EARTH_RADIUS;
    const height = 1 - (x * x + y * y) / 4;
    return lonLatOf(up.map((_, i) => x * east[i] + y * north[i] + height * up[i]) as Vector);
  };
  return { count, dimensions: 2, coordinates, restore };
}

/** The chord between two places is their distance on the map times this factor at each of them. */
export function mapScaleAt(x: number, y: number): number {
  return 1 / Math.sqrt(1 + (x * x + y * y) / (2 * EARTH_RADIUS) ** 2);
}

function along(direction: Vector, globe: Float64Array, point: number): number {
  const at = 3 * point;
  return direction[0] * globe[at] + direction[1] * globe[at + 1] + direction[2] * globe[at + 2];
}

/** The middle of the points; if they reach round the globe, the antipode of a gap between them. */
function mapCentre(globe: Float64Array): Vector {
  // The middle of a box, unlike a sum, does not depend on the order of the points.
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < globe.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], globe[at + axis]);
      high[axis] = Math.max(high[axis], globe[at + axis]);
    }
  }
  if (globe.length === 0) return [1, 0, 0];
  let best = unitVector(...lonLatOf([low[0] + high[0], low[1] + high[1], low[2] + high[2]]));
  let bestDepth = lowestAlong(best, globe);
  if (bestDepth > -EARTH_RADIUS / 2) return best;
  // Some point lies over 120° away. Try a coarse grid, offset from the round meridians.
  for (let lat = -75; lat < 90; lat += 30) {
    for (let lon = 7; lon < 360; lon += 45) {
      const candidate = unitVector(lon, lat);
      const depth = lowestAlong(candidate, globe);
      if (depth > bestDepth) [best, bestDepth] = [candidate, depth];
    }
  }
  return best;
}

function lowestAlong(direction: Vector, globe: Float64Array): number {
  let lowest = Infinity;
  for (let point = 0; 3 * point < globe.length; point++) {
    lowest = Math.min(lowest, along(direction, globe, point));
  }
  return lowest;
}
