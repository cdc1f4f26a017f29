// The third test: a cluster whose spacings fall into two humps is a dense layer on a sparse one.
// No valley parts those, as when a crowd stands within a thinner crowd.
import { membersOf } from "@trajkit/geometry/internal";
import { DisjointSets } from "../../labels.js";
import { deepestDip } from "./dip.js";
import type { Terrain } from "./terrain.js";

/** The width of a bin, and of the smoothing in bins. */
const LOG_BIN = 0.05;
const SMOOTHING = 5;
/** The standard errors that part two layers, and the share of the lower hump that the dip must be under. */
const LAYER_ERRORS = 3;
const LAYER_SHARE = 0.6;
/** Layers differ by this factor in spacing or more, which is its square in density. */
const LEAST_CONTRAST = 2;
/** The least size of either layer, in neighbourhoods. */
const LEAST_LAYER = 2;
/** Sparse layers that touch are one if they begin within this much in log spacing. */
const ALIKE = 0.4;

/** Gives each sparse layer a new label, in place. Returns the first of the new labels. */
export function peelLayers(terrain: Terrain, labels: Int32Array): number {
  const { count, offsets, neighbours, lengths, spacing, crowding, k } = terrain;
  const cuts = membersOf(labels).map((members) => cutBetweenLayers(terrain, members));
  if (!cuts.some(Number.isFinite)) return cuts.length;
  const isSparse = (site: number): boolean => spacing[site] > cuts[labels[site]];
  const reachOf = (site: number): number => spacing[site] * crowding[site];

  // One sparse layer may run round several clusters.
  const layers = new DisjointSets(count);
  for (let site = 0; site < count; site++) {
    if (!isSparse(site)) continue;
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      const other = neighbours[edge];
      const near =
        lengths[edge] < Math.min(reachOf(site), reachOf(other)) &&
        Math.abs(Math.log(cuts[labels[site]] / cuts[labels[other]])) < ALIKE;
      if (isSparse(other) && (near || labels[other] === labels[site])) layers.union(site, other);
    }
  }
  const labelOf = new Map<number, number>();
  for (let site = 0; site < count; site++) {
    const root = layers.find(site);
    if (layers.sizes[root] < LEAST_LAYER * k) continue;
    labels[site] = labelOf.get(root) ?? cuts.length + labelOf.size;
    labelOf.set(root, labels[site]);
  }
  return cuts.length;
}

/** The spacing that parts a cluster's two layers; Infinity if it has one. */
function cutBetweenLayers({ spacing, k }: Terrain, members: Int32Array): number {
  if (members.length < 2 * LEAST_LAYER * k) return Infinity;
  let [least, most] = [Infinity, 0];
  for (const site of members) {
    least = Math.min(least, spacing[site]);
    most = Math.max(most, spacing[site]);
  }
  const binOf = (value: number): number => Math.floor(Math.log(value / least) / LOG_BIN);
  const counts = new Float64Array(binOf(most) + 1);
  for (const site of members) counts[binOf(spacing[site])]++;
  const { at, left, right, errors } = deepestDip(counts, SMOOTHING, LAYER_SHARE);
  if (errors < LAYER_ERRORS || (right - left) * LOG_BIN < Math.log(LEAST_CONTRAST)) return Infinity;
  if (counts.subarray(0, at).reduce((sum, count) => sum + count, 0) < LEAST_LAYER * k)
    return Infinity;
  // Sparse sites beside the dense layer borrow its density, which drags the dip towards theirs.
  return least * Math.exp(LOG_BIN * (Math.min(at, (left + right) / 2 + 2) + 0.5));
}
