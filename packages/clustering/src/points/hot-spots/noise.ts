// The last test: noise is an even background, if there is one, and any far outlier. The thin tails
// of a blob are neither, so they stay in their cluster.
import { NOISE } from "@trajkit/geometry";
import { membersOf, quantile } from "@trajkit/geometry/internal";
import { DENSITY_FACTOR, type DensityField } from "./density-field.js";

/** The background's density is that of the triangle at this share of the area, smallest first. */
const AREA_SHARE = 0.75;
/** Among random points, that triangle is this many times the area per point. */
const TRIANGLE_SIZE = 1.25;
/** The edge of an even cluster has up to this many times its median spacing. */
const EDGE_FACTOR = 1.6;
// From these shares of the background's spacing: a site past a cluster's edge is noise, a whole
// cluster is noise, and a site counts as background.
const NOISE_SITE_SHARE = 0.55;
const NOISE_CLUSTER_SHARE = 0.7;
const BACKGROUND_SHARE = 0.95;
/** The background's sites must outnumber those up to this factor closer, by this z-score. */
const BAND = 1.33;
const BACKGROUND_Z = 1.8;
/** An outlier lies past Tukey's fence of this many interquartile ranges, and this far past the median. */
const FENCE = 4;
const MIN_OUTLIER = 2.5;
/** A Gaussian's spacing ends near `TAIL` × √n times its lower quartile. Sites past that are outliers too. */
const TAIL = 0.5;
const MIN_TAIL = 5.5;
/** A sparse layer whose quartiles differ by more than this factor is a tail, not a cluster. */
const MAX_LAYER_SPREAD = 2.5;
/** Triangles at sites this many times sparser than nearly all are left out: they lead to far outliers. */
const FAR_FACTOR = 3;
/** Areas are binned by a float's bits above this many, which gives 32 bins to each doubling. */
const BIN_SHIFT = 18;

/** Turns the labels of noise into -1, in place. Labels from `firstLayer` on are sparse layers. */
export function markNoise(field: DensityField, labels: Int32Array, firstLayer: number): void {
  const { count, spacing, weights } = field;
  const background = backgroundSpacing(field);
  const clusters = membersOf(labels).map((members, label) => {
    const own = new Float32Array(members.length);
    for (let at = 0; at < own.length; at++) own[at] = spacing[members[at]];
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(own, share));
    // A layer is even by nature, so it has no tail.
    if (label >= firstLayer) {
      return { low, median, fence: high > MAX_LAYER_SPREAD * low ? 0 : MIN_OUTLIER * median };
    }
    const points = members.reduce((sum, site) => sum + weights[site], 0);
    const tukey = Math.max(high * (high / low) ** FENCE, MIN_OUTLIER * median);
    const longestTail = low * Math.max(MIN_TAIL, TAIL * Math.sqrt(points));
    return { low, median, fence: Math.min(tukey, longestTail) };
  });

  // Tails hold ever fewer points as they thin out, but a background has a peak at one spacing.
  let [inBackground, closer] = [0, 0];
  for (let site = 0; site < count; site++) {
    const outside =
      labels[site] >= firstLayer || spacing[site] > EDGE_FACTOR * clusters[labels[site]].median;
    if (spacing[site] > BACKGROUND_SHARE * background) inBackground += outside ? 1 : 0;
    else if (spacing[site] * BAND > BACKGROUND_SHARE * background) closer++;
  }
  const hasBackground = inBackground - closer > BACKGROUND_Z * Math.sqrt(inBackground + closer);

  const densest = clusters.reduce((min, { median }) => Math.min(min, median || min), Infinity);
  const limits = clusters.map(({ low, median, fence }, label) => {
    if (!hasBackground) return fence;
    const isSparse =
      label >= firstLayer
        ? median > NOISE_SITE_SHARE * background
        : low > NOISE_CLUSTER_SHARE * background;
    if (isSparse && median > EDGE_FACTOR * densest) return 0;
    return Math.min(fence, Math.max(EDGE_FACTOR * median, NOISE_SITE_SHARE * background));
  });
  for (let site = 0; site < count; site++)
    if (spacing[site] > limits[labels[site]]) labels[site] = NOISE;
}

/** The spacing over most of the area that the sites span; Infinity if they span none. */
function backgroundSpacing(field: DensityField): number {
  const { coordinates, triangles, weights, mapScale, spacing, k } = field;
  const far = FAR_FACTOR * quantile(spacing.slice(), Math.max(1 - k / field.count, 0.5));
  // A histogram of the area per point, weighted by area.
  const areas = new Float64Array(2 ** (31 - BIN_SHIFT));
  const float = new Float32Array(1);
  const bits = new Uint32Array(float.buffer);
  let total = 0;
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    const a = triangles[3 * triangle];
    const b = triangles[3 * triangle + 1];
    const c = triangles[3 * triangle + 2];
    if (Math.max(spacing[a], spacing[b], spacing[c]) > far) continue;
    const twiceArea =
      (coordinates[2 * b] - coordinates[2 * a]) *
        (coordinates[2 * c + 1] - coordinates[2 * a + 1]) -
      (coordinates[2 * c] - coordinates[2 * a]) * (coordinates[2 * b + 1] - coordinates[2 * a + 1]);
    const area =
      (Math.abs(twiceArea) / 2) * (mapScale[a] * mapScale[b]) * (mapScale[a] * mapScale[c]);
    float[0] = (3 * area) / (weights[a] + weights[b] + weights[c]);
    areas[bits[0] >>> BIN_SHIFT] += area;
    total += area;
  }
  if (total === 0) return Infinity;
  let bin = 0;
  for (let below = areas[0]; below < AREA_SHARE * total; below += areas[bin]) bin++;
  bits[0] = (bin + 0.5) * 2 ** BIN_SHIFT;
  return Math.sqrt((DENSITY_FACTOR * k * float[0]) / TRIANGLE_SIZE);
}
