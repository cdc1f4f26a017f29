// Derives the width of a corridor from how far aside trips pass each other's fixes. The count of
// passes within a band is Ripley's K function in one dimension: it grows in step with the band's
// width inside a road or a lane, and levels off at its edge.
import { type Space, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { extentOf, median, sampleIndices, seededRandom, sum } from "@trajkit/geometry/internal";
import { PassFinder } from "./passes.js";
import { type Step, stepsOf } from "./steps.js";

/** The sample is large enough for tens of thousands of passes, and does not grow with the data. */
const SAMPLE_FIXES = 100_000;
const SAMPLE_MIN_TRIPS = 200;
const SAMPLE_MAX_STEPS_PER_TRIP = 1000;
const STATIONS = 600;

/** A corridor is long and narrow: the median trip reaches at least this many widths. */
const MIN_WIDTHS_PER_TRIP = 6;
/** Shorter steps than this share of the median trip's reach take their direction from noise. */
const MIN_STEP_SHARE = 1 / 100;
/** An arc that turns by a radian leaves its chord by an eighth, so fixes tell a path no better. */
const MIN_WIDTH_PER_STEP = 1 / 8;

const RUNGS_PER_DOUBLING = 4;
/** With fewer passes, their growth is mostly chance. */
const MIN_PASSES = 50;
/** The count has levelled off where a doubling of the width multiplies it by less than this. */
const LEVEL_GROWTH = 1.25;
/** Evenly spread trips give 2. A minimum below this is the gap between one road and the next. */
const GAP_GROWTH = 1.6;

/** Undefined if no trip moves. */
export function deriveWidth(set: TrajectorySet): number | undefined {
  const extent = extentOf(set);
  const moving = sampleTrips(set).filter((trip) => extent(trip) > 0);
  if (moving.length === 0) return undefined;
  const reach = median(moving.map(extent));
  const trips = moving
    .map((trip) => stepsOf(set, trip, MIN_STEP_SHARE * reach).slice(0, SAMPLE_MAX_STEPS_PER_TRIP))
    .filter((steps) => steps.length > 0);
  const widest = reach / MIN_WIDTHS_PER_TRIP;
  const narrowest = MIN_WIDTH_PER_STEP * median(trips.map(typicalStep));

  // From half a doubling below the narrowest width to as much above the widest.
  const widthAt = (rung: number): number => narrowest * 2 ** (rung / RUNGS_PER_DOUBLING - 1 / 2);
  const widths: number[] = [];
  while (widthAt(widths.length) < Math.SQRT2 * widest) widths.push(widthAt(widths.length));
  const passes = countPasses(trips, widths, set.space);
  const growths = passes
    .slice(RUNGS_PER_DOUBLING)
    .map((outer, at) => (passes[at] < MIN_PASSES ? Infinity : outer / passes[at]));
  const isGap = (growth: number, at: number): boolean =>
    growth < GAP_GROWTH && growth <= Math.min(...growths.slice(at, at + RUNGS_PER_DOUBLING + 1));
  const edge = growths.findIndex((growth, at) => growth < LEVEL_GROWTH || isGap(growth, at));
  return Number((edge < 0 ? widest : Math.SQRT2 * widths[edge]).toPrecision(2));
}

/** The mean length of the step that a trip is on, over its way. */
function typicalStep(steps: readonly Step[]): number {
  return sum(steps.map(({ length }) => length ** 2)) / sum(steps.map(({ length }) => length));
}

function sampleTrips(set: TrajectorySet): number[] {
  const count = trajectoryCount(set);
  const size = Math.max((count * SAMPLE_FIXES) / set.offsets[count], SAMPLE_MIN_TRIPS);
  return [...sampleIndices(count, Math.ceil(size), seededRandom())];
}

/** For each of the rising `widths`, how often other trips pass some random fixes within it. */
function countPasses(trips: readonly Step[][], widths: readonly number[], space: Space): number[] {
  if (widths.length === 0) return [];
  const random = seededRandom();
  const pick = (count: number): number => Math.floor(random() * count);
  const owners = Array.from({ length: STATIONS }, () => pick(trips.length));
  const stations = owners.map((trip) => trips[trip][pick(trips[trip].length)].start);
  const finder = new PassFinder(stations, widths[widths.length - 1], space);
  const counts = widths.map(() => 0);
  trips.forEach((steps, trip) => {
    for (const { station, distance } of finder.passesOf(steps)) {
      if (owners[station] === trip) continue;
      for (let at = widths.length - 1; at >= 0 && 2 * distance <= widths[at]; at--) counts[at]++;
    }
  });
  return counts;
}
