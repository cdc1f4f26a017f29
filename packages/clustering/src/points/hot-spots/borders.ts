// The border between basins is ragged. Between two blobs, fitted Gaussians place it better.
import { indices } from "../../arrays.js";
import type { DensityField } from "./density-field.js";
import { Moments } from "./moments.js";

/** How often the Gaussians are fitted, and how many sites deep a border may move each time. */
const MAX_FITS = 2;
const MAX_DEPTH = 6;

/** Moves each site on a border between blobs to the likelier one, in place. */
export function straightenBorders(field: DensityField, labels: Int32Array): void {
  const { count, offsets, neighbours, lengths, spacing, repeatFactor } = field;
  for (let fit = 0, moved = true; moved && fit < MAX_FITS; fit++) {
    const clusters: Moments[] = [];
    for (let site = 0; site < count; site++) {
      clusters[labels[site]] ??= new Moments(field);
      clusters[labels[site]].add(site);
    }
    const blobs = clusters.map((moments) => (moments.isBlob ? moments : undefined));
    moved = false;
    let open: Iterable<number> = indices(count);
    for (let step = 0; step < MAX_DEPTH; step++) {
      const next = new Set<number>();
      for (const site of open) {
        const reach = spacing[site] * repeatFactor[site];
        for (let edge = offsets[site]; edge < offsets[site + 1] && lengths[edge] < reach; edge++) {
          const label = labels[neighbours[edge]];
          if (label === labels[site]) continue;
          const [own, other] = [blobs[labels[site]], blobs[label]];
          if (!own || !other || other.logDensityAt(site) <= own.logDensityAt(site)) continue;
          labels[site] = label;
          moved = true;
          for (const near of neighbours.subarray(offsets[site], offsets[site + 1])) next.add(near);
        }
      }
      open = next;
    }
  }
}
