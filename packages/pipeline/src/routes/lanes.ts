// Splits bundles into routes that run side by side, such as the lanes of a road. A bundle is split
// where its trips thin out across it, or if it is much wider than the set's other routes. Widths are
// absolute here, since a lane is as wide for a short trip as for a long one.
import type { DistanceMatrix } from "@trajkit/geometry";
import { deepestDip, sum } from "@trajkit/geometry/internal";
import { sumBetween } from "./groups.js";
import { landmarksOf, principalAxis } from "./principal-axis.js";

/** Fewer trips say too little about their density. */
const MIN_TRIPS = 16;
/** Groups nearer than this, in proportion to their extent, follow the same path. */
const MIN_LANE_SEPARATION = 0.02;
const BINS = 100;
/** The smoothing of the density, in standard deviations. */
const BANDWIDTH = 0.45;
/** A dip falls to this share of the lower peak beside it. */
const MAX_DIP_SHARE = 0.7;
/** In standard errors: a dip that proves two lanes, and one that only says where to cut. */
const CLEAR_DIP = 3;
const FAINT_DIP = 1;
/** A gap that proves a split. Routes without lanes reach about 1.4. */
const CLEAR_GAP = 1.7;

/** A group of trips, and how it would best be split. */
interface Group {
  readonly members: Int32Array;
  /** The root of the sum of squares that the best cut across its axis removes, as in Ward's method. */
  readonly height: number;
  /** None if it has too few trips, or if the halves follow the same path. */
  readonly halves?: readonly Int32Array[];
  /** The depth of the dip between the halves, in standard errors. */
  readonly dip: number;
}

/** Splits each bundle into its lanes. */
export function splitLanes(
  matrix: DistanceMatrix,
  relative: DistanceMatrix,
  bundles: readonly Int32Array[],
): Int32Array[] {
  function splitAtDips(members: Int32Array): Group[] {
    const group = examine(matrix, relative, members);
    return group.halves && group.dip >= CLEAR_DIP ? group.halves.flatMap(splitAtDips) : [group];
  }
  let groups = bundles.flatMap(splitAtDips);
  let accepted = groups;
  // Splits the highest group again and again, and keeps all splits up to the last clear gap. At
  // most half of the groups can stand out from the rest, and a later gap would be chance.
  for (let left = groups.filter(({ height }) => height > 0).length / 2; left > 0; left--) {
    const [highest] = groups.filter(({ halves }) => halves).sort((a, b) => b.height - a.height);
    if (!highest?.halves) break;
    groups = groups
      .filter((group) => group !== highest)
      .concat(highest.halves.flatMap(splitAtDips));
    // A gap and a dip are independent evidence, so two that fall a little short add up.
    const gap = Math.max(gapBelow(highest.height, groups), 0);
    if (Math.hypot(gap / CLEAR_GAP, highest.dip / CLEAR_DIP) >= 1) accepted = groups;
  }
  return accepted.map(({ members }) => members);
}

/**
 * How far a split stands out from all that are left. That counts for more the more groups have
 * like heights, and so show how wide a route is: their effective number is (Σh)² / Σh².
 */
function gapBelow(height: number, groups: readonly Group[]): number {
  const heights = groups.map((group) => group.height);
  const count = sum(heights) ** 2 / sum(heights.map((each) => each ** 2));
  const ratio = height / heights.reduce((a, b) => Math.max(a, b));
  return Math.sqrt(count) * Math.log((ratio * count) / (count + 1));
}

function examine(matrix: DistanceMatrix, relative: DistanceMatrix, members: Int32Array): Group {
  const axis = members.length >= MIN_TRIPS && principalAxis(matrix, members);
  if (!axis) return { members, height: 0, dip: 0 };
  const mean = sum(axis.typical) / axis.typical.length;
  const places = axis.typical.map((place) => place - mean);
  const best = leastSquaresCut(places);
  const dip = dipOf(places);
  const { cut } = dip.z >= FAINT_DIP ? dip : best;
  const halves = [true, false].map((below) =>
    members.filter((_, at) => axis.places[at] - mean <= cut === below),
  );
  const [first, second] = halves.map(landmarksOf);
  const separation = sumBetween(relative, first, second) / (first.length * second.length);
  const group = { members, height: best.height, dip: dip.z };
  return separation >= MIN_LANE_SEPARATION ? { ...group, halves } : group;
}

/** The two-means cut of rising places whose mean is zero. */
function leastSquaresCut(places: Float64Array): { cut: number; height: number } {
  const count = places.length;
  let best = { cut: 0, height: 0 };
  for (let below = 1, total = 0; below < count; below++) {
    total += places[below - 1];
    const height = -total * Math.sqrt(count / (below * (count - below)));
    if (height > best.height) best = { cut: (places[below - 1] + places[below]) / 2, height };
  }
  return best;
}

/** The most significant dip in the density of rising places whose mean is zero. */
function dipOf(places: Float64Array): { cut: number; z: number } {
  const binWidth = (places[places.length - 1] - places[0]) / (BINS - 1);
  const counts = new Float64Array(BINS);
  for (const place of places) counts[Math.round((place - places[0]) / binWidth)]++;
  const deviation = Math.sqrt(sum(places.map((place) => place ** 2)) / places.length);
  const { at, z } = deepestDip(counts, (BANDWIDTH * deviation) / binWidth, MAX_DIP_SHARE);
  return { cut: places[0] + at * binWidth, z };
}
