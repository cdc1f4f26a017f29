// The border between basins is ragged. Between two blobs, fitted Gaussians place it better.
import { membersOf } from "@trajkit/geometry/internal";
import type { DensityField } from "./density-field.js";
import type { Group } from "./group.js";
import { Patch } from "./region.js";

/** Moves each site on a border between blobs to the likelier one, in place. */
export function straightenBorders(
  field: DensityField,
  groups: readonly Group[],
  labels: Int32Array,
): void {
  const blobs = groups.map((group) => (group.isBlob ? group.region : undefined));
  if (!moveBorders(field, blobs, labels)) return;
  // The first fit was to the ragged blobs, so one more follows it.
  const refitted = membersOf(labels).map((sites, label) => blobs[label] && Patch.of(field, sites));
  moveBorders(field, refitted, labels);
}

/** Moves sites until each is in its likelier blob. Returns whether any moved. */
function moveBorders(
  field: DensityField,
  blobs: readonly (Patch | undefined)[],
  labels: Int32Array,
): boolean {
  const { count, coordinates, offsets, neighbours, lengths } = field.mesh;
  const open: number[] = [];
  const visit = (site: number): void => {
    if (!blobs[labels[site]]) return;
    const x = coordinates[2 * site];
    const y = coordinates[2 * site + 1];
    const end = offsets[site + 1];
    for (let edge = offsets[site]; edge < end && lengths[edge] < field.reach[site]; edge++) {
      const own = blobs[labels[site]];
      const other = blobs[labels[neighbours[edge]]];
      if (own === other || !own || !other) continue;
      if (other.logDensityAt(x, y) <= own.logDensityAt(x, y)) continue;
      labels[site] = labels[neighbours[edge]];
      for (const near of neighbours.subarray(offsets[site], end)) open.push(near);
    }
  };
  for (let site = 0; site < count; site++) visit(site);
  for (const site of open) visit(site);
  return open.length > 0;
}
