// The border between basins is ragged. Between two blobs, fitted Gaussians place it better.
import { membersOf } from "@trajkit/geometry/internal";
import type { DensityField } from "./density-field.js";
import { isBlob } from "./neck-score.js";
import { Region } from "./region.js";

/** Moves each site on a border between blobs to the likelier one, in place. */
export function straightenBorders(field: DensityField, labels: Int32Array): void {
  // The first fit is to the ragged blobs, so one more follows it.
  if (moveBorders(field, labels)) moveBorders(field, labels);
}

/** Fits the blobs, and moves sites until each is in its likelier one. Returns whether any moved. */
function moveBorders(field: DensityField, labels: Int32Array): boolean {
  const { count, coordinates, offsets, neighbours, lengths } = field.mesh;
  const blobs = membersOf(labels).map((members) => {
    const region = Region.of(field, members);
    return isBlob(region, field.k) ? region.points : undefined;
  });
  const open: number[] = [];
  const visit = (site: number): void => {
    const [x, y] = [coordinates[2 * site], coordinates[2 * site + 1]];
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
