import { NOISE, type OptionSpecs } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";
import { pointLabels } from "./sites.js";

/** The size below which a cluster is noise. */
export interface SizeOptions {
  /**
   * Clusters of fewer points become noise. Default: 1% of the points, from 5 to 100, and never
   * more than there are.
   */
  readonly minClusterSize?: number;
}

/** The description of {@link SizeOptions}. */
export const SIZE_OPTIONS: OptionSpecs<keyof SizeOptions> = {
  minClusterSize: { kind: "integer", min: 1, help: "smaller clusters are noise" },
};

// The size only filters finished clusters, so a cap keeps the real small ones of a large set.
const POINTS_PER_MIN_SIZE = 100;
const MIN_DEFAULT_SIZE = 5;
const MAX_DEFAULT_SIZE = 100;

/** From labels of sites to labels of points, with small clusters turned into noise. */
export function finishLabels(
  siteLabels: Int32Array,
  siteOf: Int32Array,
  options: SizeOptions,
): Int32Array {
  const total = siteOf.length;
  const defaultSize = Math.min(
    Math.max(MIN_DEFAULT_SIZE, Math.round(total / POINTS_PER_MIN_SIZE)),
    MAX_DEFAULT_SIZE,
    total || 1,
  );
  const minSize = checkInteger("minClusterSize", options.minClusterSize ?? defaultSize, 1);
  const labels = pointLabels(siteLabels, siteOf);
  const sizes = new Int32Array(siteLabels.length);
  for (let point = 0; point < total; point++) if (labels[point] !== NOISE) sizes[labels[point]]++;
  for (let point = 0; point < total; point++) {
    if (labels[point] !== NOISE && sizes[labels[point]] < minSize) labels[point] = NOISE;
  }
  return numberClusters(labels);
}
