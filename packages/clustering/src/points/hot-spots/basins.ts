// The watershed of the density: every site ascends to a local maximum, and saddles join the basins.
import { orderByValue } from "../../arrays.js";
import type { DensityField } from "./density-field.js";

/** The sites of each peak, and the edges between those of different peaks. */
export interface Basins {
  readonly count: number;
  readonly basinOf: Int32Array;
  /** All sites, densest first. */
  readonly densestFirst: Int32Array;
  /** The two basins of each saddle. Saddles are in order, densest first. */
  readonly saddleEnds: Int32Array;
  /** The spacing at each saddle. */
  readonly saddleSpacing: Float32Array;
}

/** An edge's spacing is that of its sparser end, or this many times its length if that is more. */
const SPACING_PER_LENGTH = 1.4;

/** Finds the basins and saddles. O(n). */
export function basinsOf(field: DensityField): Basins {
  const { spacing, reach } = field;
  const { count: sites, offsets, neighbours, lengths } = field.mesh;
  // Among heavy sites, a length stands for a smaller spacing.
  const scale = spacing.map((own, site) => (SPACING_PER_LENGTH * own) / reach[site]);
  const gapOf = (site: number, edge: number): number =>
    lengths[edge] * Math.max(scale[site], scale[neighbours[edge]]);
  const isAbove = (other: number, site: number): boolean =>
    spacing[other] < spacing[site] || (spacing[other] === spacing[site] && other < site);

  // Each site points to its nearest denser neighbour, unless a gap lies between them.
  const uphill = new Int32Array(sites).fill(-1);
  for (let site = 0; site < sites; site++) {
    let edge = offsets[site];
    while (edge < offsets[site + 1] && !isAbove(neighbours[edge], site)) edge++;
    if (edge < offsets[site + 1] && gapOf(site, edge) <= spacing[site])
      uphill[site] = neighbours[edge];
  }
  const densestFirst = orderByValue(spacing);
  const basinOf = new Int32Array(sites);
  let count = 0;
  for (let rank = 0; rank < sites; rank++) {
    const site = densestFirst[rank];
    basinOf[site] = uphill[site] < 0 ? count++ : basinOf[uphill[site]];
  }

  const ends = new Int32Array(neighbours.length);
  const levels = new Float32Array(neighbours.length >> 1);
  let saddles = 0;
  for (let site = 0; site < sites; site++) {
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      const other = neighbours[edge];
      if (basinOf[other] === basinOf[site] || !isAbove(other, site)) continue;
      ends[2 * saddles] = basinOf[site];
      ends[2 * saddles + 1] = basinOf[other];
      levels[saddles++] = Math.max(spacing[site], gapOf(site, edge));
    }
  }
  const order = orderByValue(levels.subarray(0, saddles));
  const saddleEnds = new Int32Array(2 * saddles);
  const saddleSpacing = new Float32Array(saddles);
  for (let rank = 0; rank < saddles; rank++) {
    saddleEnds[2 * rank] = ends[2 * order[rank]];
    saddleEnds[2 * rank + 1] = ends[2 * order[rank] + 1];
    saddleSpacing[rank] = levels[order[rank]];
  }
  return { count, basinOf, densestFirst, saddleEnds, saddleSpacing };
}
