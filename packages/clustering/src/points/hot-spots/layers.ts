// The third test: a cluster whose spacings are bimodal is a dense layer on a sparse one.
// No valley separates those.
import { deepestDip, membersOf } from "@trajkit/geometry/internal";
import { DisjointSets } from "../../labels.js";
import type { DensityField } from "./density-field.js";

/** The width of a bin, and of the smoothing in bins. */
const LOG_BIN = 0.05;
const SMOOTHING = 5;
/** The z-score that separates two layers, and the share of the lower peak that the dip must be under. */
const LAYER_Z = 3;
const LAYER_SHARE = 0.6;
/** Layers differ by this factor in spacing or more, which is its square in density. */
const MIN_CONTRAST = 2;
/** The minimum size of either layer, in neighbourhoods. */
const MIN_LAYER = 2;
/** Sparse layers that touch are one if they begin within this much in log spacing. */
const MAX_CUT_DIFFERENCE = 0.4;
/** Bins that a cut may lie past the peaks' midpoint: sites beside the dense layer shift the dip. */
const MAX_CUT_OFFSET = 2;

/** Gives each sparse layer a new label, in place. Returns the first of the new labels. */
export function separateLayers(field: DensityField, labels: Int32Array): number {
  const { count, offsets, neighbours, lengths, spacing, repeatFactor, k } = field;
  const cuts = membersOf(labels).map((members) => cutBetweenLayers(field, members));
  if (!cuts.some(Number.isFinite)) return cuts.length;
  const isSparse = (site: number): boolean => spacing[site] > cuts[labels[site]];
  const reachOf = (site: number): number => spacing[site] * repeatFactor[site];

  // One sparse layer may run round several clusters.
  const layers = new DisjointSets(count);
  for (let site = 0; site < count; site++) {
    if (!isSparse(site)) continue;
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      const other = neighbours[edge];
      const near =
        lengths[edge] < Math.min(reachOf(site), reachOf(other)) &&
        Math.abs(Math.log(cuts[labels[site]] / cuts[labels[other]])) < MAX_CUT_DIFFERENCE;
      if (isSparse(other) && (near || labels[other] === labels[site])) layers.union(site, other);
    }
  }
  const labelOf = new Map<number, number>();
  for (let site = 0; site < count; site++) {
    const root = layers.find(site);
    if (layers.sizes[root] < MIN_LAYER * k) continue;
    labels[site] = labelOf.get(root) ?? cuts.length + labelOf.size;
    labelOf.set(root, labels[site]);
  }
  return cuts.length;
}

/** The spacing that separates a cluster's two layers; Infinity if it has one. */
function cutBetweenLayers({ spacing, k }: DensityField, members: Int32Array): number {
  if (members.length < 2 * MIN_LAYER * k) return Infinity;
  let [min, max] = [Infinity, 0];
  for (const site of members) {
    min = Math.min(min, spacing[site]);
    max = Math.max(max, spacing[site]);
  }
  const binOf = (value: number): number => Math.floor(Math.log(value / min) / LOG_BIN);
  const counts = new Float64Array(binOf(max) + 1);
  for (const site of members) counts[binOf(spacing[site])]++;
  const { at, left, right, z } = deepestDip(counts, SMOOTHING, LAYER_SHARE);
  if (z < LAYER_Z || (right - left) * LOG_BIN < Math.log(MIN_CONTRAST)) return Infinity;
  if (counts.subarray(0, at).reduce((sum, count) => sum + count, 0) < MIN_LAYER * k)
    return Infinity;
  return min * Math.exp(LOG_BIN * (Math.min(at, (left + right) / 2 + MAX_CUT_OFFSET) + 0.5));
}
