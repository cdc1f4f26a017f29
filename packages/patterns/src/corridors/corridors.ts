// Corridors: the stretches that many trips share, as a network. The trips are read three times: to
// sum their density, whose ridges become the network; to prune that and cut it where its count
// changes; and to count each line. Time is linear in the trips' total length over the width.
import {
  type ProgressOptions,
  pack,
  pathLengths,
  type SpaceOptions,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import {
  boxOf,
  checkInteger,
  checkOptions,
  checkPositive,
  checkValue,
  formatNumber,
  sum,
} from "@trajkit/geometry/internal";
import { Density } from "./density.js";
import { linesOf, prune } from "./lines.js";
import { edgesOf } from "./network.js";
import { type Step, stepsOf } from "./steps.js";
import { measureSupport } from "./support.js";
import { Tracer } from "./trace.js";
import { countTraffic, type Traffic } from "./traffic.js";
import { deriveWidth } from "./width.js";

export interface FindCorridorsOptions extends SpaceOptions, ProgressOptions {
  /** The full width of a corridor, in metres on the sphere. By default it comes from the trips. */
  readonly width?: number;
  /** The least number of trips on a corridor. By default log₄ of the number of trips, and 2 or more. */
  readonly minTrips?: number;
}

/** A stretch with one count of trips. Corridors that meet have the same coordinates there. */
export interface Corridor {
  /** The middle line, in the direction that most of its trips take. */
  readonly points: number[][];
  /** How many different trips run along half of it or more. */
  readonly trips: number;
  /** Those in its direction, and against it. A trip that goes there and back is in both. */
  readonly forward: number;
  readonly backward: number;
  /** The full width of the band whose trips are counted. */
  readonly width: number;
  /** The mean of its trips' speeds, in lengths a second. Only where there are times. */
  readonly speed?: number;
}

/** The result of {@link findCorridors}, with the settings that it used. */
export interface CorridorNetwork {
  /** From the busiest. */
  readonly corridors: Corridor[];
  readonly width: number;
  readonly minTrips: number;
  /** False if the network outgrew the memory set aside for it, so that quiet stretches may lack. */
  readonly complete: boolean;
}

/** How often the trips are read. */
const READINGS = 3;
/** The trips may be this many widths long, and this many more for each fix. It bounds the time. */
const MAX_WIDTHS = 1e7;
const MAX_WIDTHS_PER_FIX = 100;
/** Rounding blurs a width that is a smaller share of the coordinates. */
const RESOLUTION = 1e-12;

/** Finds the stretches that many trips share, whatever their ends, and draws each once. */
export function findCorridors(
  trajectories: Trajectories,
  options: FindCorridorsOptions = {},
): CorridorNetwork {
  checkOptions(options, ["width", "minTrips", "space", "signal", "onProgress"]);
  const set = pack(trajectories, { space: options.space });
  const { space } = set;
  const count = trajectoryCount(set);
  const totalLength = sum(pathLengths(set));
  const width = chooseWidth(set, totalLength, options.width);
  // The more trips there are, the more of them share a stretch by chance.
  const { minTrips = Math.max(Math.round(Math.log2(count) / 2), 2) } = options;
  checkInteger("minTrips", minTrips, 1);

  let done = 0;
  function* trips(): Generator<Step[]> {
    for (let trip = 0; trip < count; trip++) {
      options.signal?.throwIfAborted();
      yield stepsOf(set, trip, width / 2);
      done++;
      options.onProgress?.(done, READINGS * count);
    }
  }

  const density = new Density(totalLength, width, space);
  for (const steps of trips()) density.addTrip(steps);
  const nodes = new Tracer(density, minTrips, width, space).trace(options.signal);
  const supportOf = measureSupport(edgesOf(nodes), trips(), width, space);
  prune(nodes, supportOf, minTrips, width, space);
  const lines = linesOf(nodes, supportOf, width, space);
  const corridors = countTraffic(lines, trips(), width, space)
    .map((traffic, line) => corridorOf(lines[line], traffic, width))
    .filter((corridor) => corridor.trips >= minTrips)
    .sort((a, b) => b.trips - a.trips);
  return { corridors, width, minTrips, complete: density.droppedTrips < minTrips / 2 };
}

function chooseWidth(set: TrajectorySet, totalLength: number, given?: number): number {
  const fixes = set.coordinates.length / 2;
  const farthest = fixes > 0 ? Math.max(...boxOf([set.coordinates]).map(Math.abs)) : 0;
  const least = Math.max(
    totalLength / (MAX_WIDTHS + MAX_WIDTHS_PER_FIX * fixes),
    RESOLUTION * farthest,
  );
  // Trips that do not move have no corridors at any width.
  if (given === undefined) return Math.max(deriveWidth(set) ?? 1, least);
  checkPositive("width", given);
  checkValue(given >= least, "width", `over ${formatNumber(least)} for these trips`, given);
  return given;
}

function corridorOf(points: number[][], traffic: Traffic, width: number): Corridor {
  const { trips, forward, backward, speedSum, timed } = traffic;
  return {
    points: forward >= backward ? points : points.toReversed(),
    trips,
    forward: Math.max(forward, backward),
    backward: Math.min(forward, backward),
    width,
    ...(timed > 0 && { speed: speedSum / timed }),
  };
}
