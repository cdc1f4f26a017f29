// The significance of a neck: a dip in the histogram of two blobs' points, projected onto a line.
// That counts the whole width of a valley at once, so it finds shallow ones. A bent or long shape
// has a dip in some projection too, so only blobs are tested.

import { type Dip, deepestDip, sum } from "@trajkit/geometry/internal";
import type { DensityField } from "./density-field.js";
import type { Moments } from "./moments.js";

/** A neck holds at most this share of the points in the lower peak. */
const NECK_SHARE = 0.8;
/** A blob has this many neighbourhoods of sites or more. */
export const MIN_BLOB = 2;
/** The elongation towards each other that the rounder and the longer of two blobs may have. */
const ROUNDER_ELONGATION = 0.4;
const LONGER_ELONGATION = 1.3;
/** Evenly spaced points give surer counts than random ones, by the ratio of their irregularity. */
const RANDOM_IRREGULARITY = 0.38;
const MIN_IRREGULARITY = 0.13;

/** Beside a blob this many times its size, a small one makes no peak. */
const MAX_SIZE_RATIO = 25;
/** The points at a neck lie at most this much farther from the axis than all do, in variance. */
const MAX_NECK_VARIANCE = 1.6;
/** The bins of a histogram, and two widths of smoothing in bins. */
const BINS = 48;
const NARROW = 5;
const WIDE = 9;
/** A histogram is of this many sites a side at most; more would show no neck that these miss. */
const MAX_SAMPLE = 1000;

/** Some sites, and their statistics. */
export interface Group {
  readonly members: number[];
  readonly moments: Moments;
}

/** A line to project onto: `x` and `y` span one unit from the origin. */
interface Line {
  readonly originX: number;
  readonly originY: number;
  readonly x: number;
  readonly y: number;
  /** The direction of the line through both centres. */
  readonly axisX: number;
  readonly axisY: number;
}

/** The z-score of the neck between two groups; 0 unless both are blobs. */
export function neckScore(field: DensityField, first: Group, second: Group): number {
  const [a, b] = [first.moments, second.moments];
  if (Math.min(a.sites, b.sites) < MIN_BLOB * field.k) return 0;
  if (Math.max(a.points / b.points, b.points / a.points) > MAX_SIZE_RATIO) return 0;
  if (!a.isBlob || !b.isBlob) return 0;

  // Fisher's discriminant, scaled to put the two centres at -1/2 and 1/2.
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const x = (a.yy + b.yy + 1) * dx - (a.xy + b.xy) * dy;
  const y = (a.xx + b.xx + 1) * dy - (a.xy + b.xy) * dx;
  const apart = x * dx + y * dy;
  if (!(apart > 0)) return 0;
  const line = {
    originX: a.x + dx / 2,
    originY: a.y + dy / 2,
    x: x / apart,
    y: y / apart,
    axisX: dx,
    axisY: dy,
  };
  const lengths = [elongationAlong(a, line), elongationAlong(b, line)];
  if (Math.min(...lengths) > ROUNDER_ELONGATION || Math.max(...lengths) > LONGER_ELONGATION)
    return 0;
  return dipIn(field, [first, second], line, [NARROW, WIDE]).z;
}

/** The sites on either side of the deepest dip along a direction, if its z-score is at least `minZ`. */
export function sidesOfDip(
  field: DensityField,
  group: Group,
  angle: number,
  minZ: number,
): number[][] | undefined {
  const { moments, members } = group;
  const [axisX, axisY] = [Math.cos(angle), Math.sin(angle)];
  const reach = 2 * Math.sqrt(Math.max(moments.varianceAlong(axisX, axisY), 1));
  const line = {
    originX: moments.x,
    originY: moments.y,
    x: axisX / reach,
    y: axisY / reach,
    axisX,
    axisY,
  };
  const dip = dipIn(field, [group], line, [NARROW]);
  if (dip.z < minZ) return undefined;
  const sides: number[][] = [[], []];
  for (const site of members) sides[binOf(field, line, site) > dip.at ? 1 : 0].push(site);
  return sides;
}

/** The elongation, falling to 0 as the long axis turns from 45° to 90° from the line. */
function elongationAlong({ xx, xy, yy, elongation }: Moments, { x, y }: Line): number {
  const alignment = (xx - yy) * (x * x - y * y) + 4 * xy * x * y;
  const cosine = alignment / (Math.hypot(xx - yy, 2 * xy) * (x * x + y * y)) || 0;
  return elongation * Math.min(1 + cosine, 1);
}

/** Where a site falls among the bins, which cover the line from -1 to 1. */
function binOf({ coordinates }: DensityField, line: Line, site: number): number {
  const x = coordinates[2 * site] - line.originX;
  const y = coordinates[2 * site + 1] - line.originY;
  return ((x * line.x + y * line.y + 1) * BINS) / 2;
}

/** The deepest dip in a projection of groups, among those found with each width of smoothing. */
function dipIn(field: DensityField, groups: readonly Group[], line: Line, widths: number[]): Dip {
  const { coordinates, weights, spacing, repeatFactor, mapScale } = field;
  const counts = new Float64Array(BINS);
  const offAxis = new Float64Array(BINS);
  let [seen, points, reach, irregularity] = [0, 0, 0, 0];
  for (const { members, moments } of groups) {
    const stride = Math.ceil(members.length / MAX_SAMPLE);
    for (let at = 0; at < members.length; at += stride) {
      const site = members[at];
      const place = binOf(field, line, site);
      const bin = Math.floor(place);
      const weight = weights[site] * stride;
      const x = coordinates[2 * site] - line.originX;
      const y = coordinates[2 * site + 1] - line.originY;
      const off = (x * line.axisY - y * line.axisX) ** 2;
      if (bin >= 0 && bin < BINS - 1) {
        counts[bin] += weight * (bin + 1 - place);
        counts[bin + 1] += weight * (place - bin);
        offAxis[bin] += weight * off;
      }
      seen++;
      points += weight;
      reach += (spacing[site] * repeatFactor[site]) / (mapScale[site] * mapScale[site]);
    }
    irregularity += moments.irregularity / groups.length;
  }
  // A window narrower than a neighbourhood would see the rows of a lattice.
  const minWidth = ((reach / seen) * Math.hypot(line.x, line.y) * BINS) / 2;
  const dip = widths
    .map((width) => deepestDip(counts, Math.max(width, minWidth), NECK_SHARE))
    .reduce((best, next) => (next.z > best.z ? next : best));

  // The two halves of a ring also have a dip between them, but they meet far off their axis.
  const spread = (from: number, to: number): number =>
    sum(offAxis.subarray(from, to)) / sum(counts.subarray(from, to));
  const atDip = spread(Math.max(dip.at - NARROW, 0), dip.at + NARROW + 1);
  if (atDip > MAX_NECK_VARIANCE * spread(0, BINS)) return { ...dip, z: 0 };
  const evenness = RANDOM_IRREGULARITY / Math.max(irregularity, MIN_IRREGULARITY);
  return { ...dip, z: (dip.z * Math.sqrt(seen / points) * evenness) / field.zFactor };
}
