// Positions that recur exactly. Mostly they are rounded or snapped, and only add to the density. But
// a station or a depot has one position for all its points, and is a cluster by itself. O(n).
import { NOISE } from "@trajkit/geometry";
import { median, membersOf, quantile, sum } from "@trajkit/geometry/internal";
import type { Mesh } from "../mesh.js";
import { MIN_CLUSTER_SIZE } from "./density-field.js";

/** Chance seldom puts this many points at one position. */
const MIN_REPEATS = 5;
/** On a lattice, a site's two shortest edges are equal to within this share. */
const LATTICE_TOLERANCE = 0.01;

/**
 * Gives each fixed place a label of its own, in place.
 * @param isIsolated Whether a cluster lies so far from the others that its positions are one place.
 */
export function separateFixedPlaces(
  mesh: Mesh,
  labels: Int32Array,
  isIsolated: (label: number) => boolean,
): void {
  const { weights } = mesh;
  const areFixed = hasFixedPlaces(mesh);
  const minWeight = areFixed ? MIN_CLUSTER_SIZE : MIN_REPEATS * median(weights.slice());
  const firstUnused = 1 + labels.reduce((max, label) => Math.max(max, label), NOISE);
  for (const [label, sites] of areFixed ? membersOf(labels).entries() : []) {
    const own = Float32Array.from(sites, (site) => weights[site]);
    const isMostlyFixed = sum(own.filter((weight) => weight >= minWeight)) > sum(own) / 2;
    if (isMostlyFixed && !isIsolated(label)) for (const site of sites) labels[site] = NOISE;
  }
  for (let site = 0, label = firstUnused; site < mesh.count; site++) {
    if (labels[site] === NOISE && weights[site] >= minWeight) labels[site] = label++;
  }
}

/** Chance repeats a position twice more often than five times, and rounding repeats those of a lattice. */
function hasFixedPlaces(mesh: Mesh): boolean {
  const repeated = mesh.weights.filter((weight) => weight >= 2);
  if (repeated.length === 0 || quantile(repeated, 0.25) < MIN_REPEATS) return false;
  let onLattice = 0;
  for (let site = 0; site < mesh.count; site++) {
    if (mesh.weights[site] >= 2 && isOnLattice(mesh, site)) onLattice++;
  }
  return onLattice <= repeated.length / 2;
}

function isOnLattice({ offsets, lengths }: Mesh, site: number): boolean {
  const edge = offsets[site];
  return (
    edge + 1 < offsets[site + 1] && lengths[edge + 1] < (1 + LATTICE_TOLERANCE) * lengths[edge]
  );
}
