// A summary is a row of intervals from which lower bounds follow: first all their low ends, then
// all their high ends. A group's summary is the union of its members', and bounds every one of them.
//
//   hull      4   the path's extent along x, y and both diagonals
//   count     2   the number of points, and padding
//   centroids 16  along each direction, the centroid of each quarter of the track. Distance to a
//                 convex hull is convex, so a centroid is no farther than the points are on average
//   features      numbers that differ between two tracks by no more than their distance
import {
  EARTH_RADIUS,
  type LowerBounds,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { centreOf, dot, stepLengths, tangentFrame, unitVector } from "@trajkit/geometry/internal";

const DIRECTIONS = 4;
const QUARTERS = 4;
const CENTRE_SAMPLE_SIZE = 64;

/** Writes summaries of trajectories near a set, for one distance. */
export class Summarizer {
  readonly intervals: number;
  private readonly hasCentroids: boolean;
  /** Takes a point to a plane, and lengthens no distance. */
  private readonly project: (x: number, y: number, at: number) => void;
  /** The points of the current track along each direction, and then the gap point. */
  private along = new Float64Array(0);
  private target: Float64Array = this.along;
  private readonly centroids = new Float64Array(DIRECTIONS * QUARTERS);
  private at = 0;
  private rounding = 0;

  constructor(
    private readonly bounds: LowerBounds,
    near: TrajectorySet,
  ) {
    const { mean, sum, farthest, ends, gap, counts } = bounds;
    this.hasCentroids = mean !== undefined || sum === true;
    const features = (farthest ? 8 : 0) + (ends ? 8 : 0) + (gap ? 4 : 0) + (counts ? 2 : 0);
    this.intervals = DIRECTIONS + 2 + (this.hasCentroids ? DIRECTIONS * QUARTERS : 0) + features;

    const store = (x: number, y: number, at: number): void => {
      this.along[at] = x;
      this.along[at + 1] = y;
      this.along[at + 2] = (x + y) * Math.SQRT1_2;
      this.along[at + 3] = (x - y) * Math.SQRT1_2;
    };
    const frame = near.space === "sphere" && centralFrame(near);
    this.project = frame
      ? (lon, lat, at) => {
          const point = unitVector(lon, lat);
          store(EARTH_RADIUS * dot(point, frame.east), EARTH_RADIUS * dot(point, frame.north), at);
        }
      : store;
  }

  /** Whether an interval is the count that scales sums, which says nothing of where a track lies. */
  isCount(interval: number): boolean {
    return interval >= DIRECTIONS && interval < DIRECTIONS + 2;
  }

  /** Writes the summary of one trajectory, from `target[at]` on. */
  write(set: TrajectorySet, index: number, target: Float64Array, at: number): void {
    const { farthest, ends, gap, counts } = this.bounds;
    const start = set.offsets[index];
    const count = set.offsets[index + 1] - start;
    if (this.along.length <= DIRECTIONS * count)
      this.along = new Float64Array(2 * DIRECTIONS * count);
    for (let k = 0; k < count; k++) {
      this.project(
        set.coordinates[2 * (start + k)],
        set.coordinates[2 * (start + k) + 1],
        DIRECTIONS * k,
      );
    }
    if (gap) this.project(gap[0], gap[1], DIRECTIONS * count);
    this.target = target;
    this.at = at;

    const { along } = this;
    const extent = this.extent(count);
    const size =
      set.space === "sphere"
        ? EARTH_RADIUS
        : Math.max(-extent[0], -extent[1], extent[DIRECTIONS], extent[DIRECTIONS + 1]);
    const sagitta = set.space === "sphere" ? maxSagitta(set, index) : 0;
    // Bounds the rounding of a projection and of a sum of `count` values. Intervals widen by it.
    this.rounding = 6 * Number.EPSILON * (count + 4) * size;
    for (let d = 0; d < DIRECTIONS; d++)
      this.push(extent[d] - sagitta, extent[DIRECTIONS + d] + sagitta);
    this.pushCount(count);
    if (this.hasCentroids) this.pushCentroids(set, index, count, sagitta);
    for (let d = 0; farthest && d < DIRECTIONS; d++) {
      this.push(extent[d] - sagitta, extent[d]);
      this.push(extent[DIRECTIONS + d], extent[DIRECTIONS + d] + sagitta);
    }
    for (let d = 0; ends && d < DIRECTIONS; d++) {
      this.push(along[d]);
      this.push(along[DIRECTIONS * (count - 1) + d]);
    }
    for (let d = 0; gap && d < DIRECTIONS; d++) {
      const origin = along[DIRECTIONS * count + d];
      let sum = 0;
      for (let k = 0; k < count; k++) sum += along[DIRECTIONS * k + d] - origin;
      const rounding = count * (this.rounding + 4 * Number.EPSILON * count * Math.abs(origin));
      this.push(sum - rounding, sum + rounding);
    }
    if (counts) this.pushCount(count);
  }

  /** The least value along each direction, then the greatest. */
  private extent(count: number): number[] {
    const extent = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let d = 0; d < DIRECTIONS; d++) {
      let min = Infinity;
      let max = -Infinity;
      for (let at = d; at < DIRECTIONS * count; at += DIRECTIONS) {
        const value = this.along[at];
        if (value < min) min = value;
        if (value > max) max = value;
      }
      extent[d] = min;
      extent[DIRECTIONS + d] = max;
    }
    return extent;
  }

  private push(low: number, high = low): void {
    this.target[this.at] = low - this.rounding;
    this.target[this.at++ + this.intervals] = high + this.rounding;
  }

  private pushCount(count: number): void {
    for (let lane = 0; lane < 2; lane++, this.at++) {
      this.target[this.at] = this.target[this.at + this.intervals] = count;
    }
  }

  private pushCentroids(set: TrajectorySet, index: number, count: number, sagitta: number): void {
    const steps = this.bounds.mean === "length" ? stepLengths(set, index) : undefined;
    const length = steps?.reduce((sum, step) => sum + step, 0) ?? 0;
    const centroids = this.centroids.fill(0);
    // A piece is a step, or else a point. One that spans two quarters is shared between them.
    const byLength = steps !== undefined && length > 0;
    let reached = 0;
    for (let piece = 0, quarter = 0; piece < count - (byLength ? 1 : 0); piece++) {
      const weight = QUARTERS * (byLength ? steps[piece] / length : 1 / count);
      const from = DIRECTIONS * piece;
      const to = byLength ? from + DIRECTIONS : from;
      for (let used = 0; used < weight; ) {
        const spills = quarter < QUARTERS - 1 && reached + weight > quarter + 1;
        const end = spills ? Math.max(used, quarter + 1 - reached) : weight;
        const middle = (used + end) / 2 / weight;
        for (let d = 0; d < DIRECTIONS; d++) {
          const value = this.along[from + d] + middle * (this.along[to + d] - this.along[from + d]);
          centroids[QUARTERS * d + quarter] += (end - used) * value;
        }
        used = end;
        if (spills) quarter++;
      }
      reached += weight;
    }
    const margin = byLength ? sagitta : 0;
    for (let k = 0; k < centroids.length; k++)
      this.push(centroids[k] - margin, centroids[k] + margin);
  }
}

/** No arc of the track is farther from its chord than this, in metres. */
function maxSagitta(set: TrajectorySet, index: number): number {
  const longest = stepLengths(set, index).reduce((a, b) => Math.max(a, b), 0);
  return (longest * longest) / (8 * EARTH_RADIUS);
}

/** Any place gives valid bounds; one among the data gives tight ones. */
function centralFrame(set: TrajectorySet): ReturnType<typeof tangentFrame> {
  const count = trajectoryCount(set);
  const starts: number[] = [];
  for (let index = 0; index < count; index += Math.ceil(count / CENTRE_SAMPLE_SIZE)) {
    starts.push(
      set.coordinates[2 * set.offsets[index]],
      set.coordinates[2 * set.offsets[index] + 1],
    );
  }
  const [lon, lat] = centreOf(starts, "sphere");
  return tangentFrame(lon, lat);
}
