import { NOISE } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";
import { spreadLabels } from "./repeats.js";

/** The size below which a cluster is noise. */
export interface SizeOptions {
  /**
   * Clusters of fewer points become noise. Default: 1% of the points, from 5 to 100, and never
   * more than there are.
   */
  readonly minClusterSize?: number;
}

/** From labels of places to labels of points, with small clusters turned into noise. */
export function finishLabels(
  placeLabels: Int32Array,
  { placeOf }: { readonly placeOf: Int32Array },
  options: SizeOptions,
): Int32Array {
  const total = placeOf.length;
  const usual = Math.min(Math.max(5, Math.round(total / 100)), 100, total || 1);
  const least = checkInteger("minClusterSize", options.minClusterSize ?? usual, 1);
  const labels = spreadLabels(placeLabels, placeOf);
  const sizes = new Int32Array(placeLabels.length);
  for (let point = 0; point < total; point++) if (labels[point] !== NOISE) sizes[labels[point]]++;
  for (let point = 0; point < total; point++) {
    if (labels[point] !== NOISE && sizes[labels[point]] < least) labels[point] = NOISE;
  }
  return numberClusters(labels);
}
