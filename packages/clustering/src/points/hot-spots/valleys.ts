// The first test: modes stay apart if the valley of density between them is significantly deep.
import { DisjointSets } from "../../labels.js";
import type { Basins } from "./basins.js";
import type { DensityField } from "./density-field.js";
import { Moments } from "./moments.js";

/** The z-score of depth that separates two compact modes. */
const VALLEY_Z = 3;
/** A long, thin shape has many places for a chance gap, so the z-score rises with its excess spread. */
const Z_PER_SPREAD = 4.5;
const MAX_SPREAD_Z = 5.5;
/** The excess spread that costs nothing: that of two touching discs, and more for larger shapes. */
const FREE_SPREAD = 0.2;
const FREE_SPREAD_PER_LOG_SIZE = 0.25;
/** A correction for multiple tests, once the set has room for this many modes of the smaller size. */
const UNCORRECTED_TESTS = 200;
const Z_PER_LOG_TESTS = 0.5;
/** Points that look even from close by still vary in density. */
const MIN_IRREGULARITY = 0.15;
/** The depth is the lower mode's height, plus this share of the difference, which is capped. */
const HIGHER_SHARE = 0.1;
const MAX_HEIGHT_DIFFERENCE = 0.5;

/** Joins basins, densest saddle first, except across real valleys. Returns the sets of basins. */
export function joinAcrossShallowValleys(field: DensityField, basins: Basins): DisjointSets {
  const { basinOf, densestFirst, saddleEnds, saddleSpacing } = basins;
  const sets = new DisjointSets(basins.count);
  const modes = Array.from({ length: basins.count }, () => new Moments(field));
  const isCluster = new Uint8Array(basins.count);

  for (let saddle = 0, rank = 0; saddle < saddleSpacing.length; saddle++) {
    // A mode is the part of its basins that is denser than the saddle.
    for (
      ;
      rank < densestFirst.length && field.spacing[densestFirst[rank]] <= saddleSpacing[saddle];
      rank++
    ) {
      modes[sets.find(basinOf[densestFirst[rank]])].add(densestFirst[rank]);
    }
    const a = sets.find(saddleEnds[2 * saddle]);
    const b = sets.find(saddleEnds[2 * saddle + 1]);
    if (a === b || (isCluster[a] && isCluster[b])) continue;
    if (Math.min(modes[a].sites, modes[b].sites) >= field.k) {
      const base = Math.log(saddleSpacing[saddle]);
      const heightA = isCluster[a] ? Infinity : base - modes[a].logSpacing;
      const heightB = isCluster[b] ? Infinity : base - modes[b].logSpacing;
      const depth =
        Math.min(heightA, heightB) +
        HIGHER_SHARE * Math.min(Math.abs(heightA - heightB), MAX_HEIGHT_DIFFERENCE);
      if (depth > criticalDepth(field, modes[a], modes[b])) {
        isCluster[a] = isCluster[b] = 1;
        continue;
      }
    }
    const root = sets.union(a, b);
    modes[root].merge(modes[a + b - root]);
    isCluster[root] = isCluster[a] | isCluster[b];
  }
  return sets;
}

/** The deepest valley, in log spacing, that chance would leave if two modes were one. */
function criticalDepth(field: DensityField, a: Moments, b: Moments): number {
  const both = new Moments(field).merge(a).merge(b);
  const irregularity = (a.irregularity * a.sites + b.irregularity * b.sites) / both.sites;
  // The two nearest sites are among the k that they are compared with.
  const standardError =
    Math.max(irregularity, MIN_IRREGULARITY) / Math.sqrt(Math.max(field.k - 2, 1));
  const free = FREE_SPREAD + FREE_SPREAD_PER_LOG_SIZE * Math.log(both.sites / (4 * field.k));
  const forSpread = Math.min(Z_PER_SPREAD * Math.max(both.excessSpread - free, 0), MAX_SPREAD_Z);
  const tests = field.count / Math.min(a.sites, b.sites);
  const forTests = Z_PER_LOG_TESTS * Math.max(Math.log(tests / UNCORRECTED_TESTS), 0);
  return field.zFactor * (VALLEY_Z + forSpread + forTests) * standardError;
}
