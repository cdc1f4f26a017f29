// The last test: noise is an even background, if there is one, and any far outlier. The thin tails
// of a blob are neither, so they stay in their cluster.
import { NOISE } from "@trajkit/geometry";
import { membersOf } from "@trajkit/geometry/internal";
import { quantile } from "../order.js";
import { DENSITY_FACTOR, type Terrain } from "./terrain.js";

/** The background's density is that of the triangle at this share of the area, smallest first. */
const AREA_SHARE = 0.75;
/** There, a triangle among random points is this many times the area of a point. */
const TRIANGLE_SIZE = 1.25;
/** The rim of an even cluster has up to this many times its median spacing. */
const RIM = 1.6;
/** From this share of the background's spacing, a site beyond the rim is more likely noise than not. */
const NOISY = 0.55;
/** From this share, a whole cluster is a ripple in the background. */
const FAINT = 0.7;
/** From this share, a site counts towards the background. */
const BACKGROUND = 0.95;
/** The background's sites must outnumber those up to this factor closer, by so many standard errors. */
const BAND = 1.33;
const BACKGROUND_ERRORS = 1.8;
/** An outlier lies past Tukey's fence of this many interquartile ranges, and this far past the median. */
const FENCE = 4;
const LEAST_OUTLIER = 2.5;
/** So does a site beyond the tail of a Gaussian, whose spacing ends near this times √n its lower quartile. */
const TAIL = 0.5;
const SHORTEST_TAIL = 5.5;
/** A sparse layer whose quartiles differ by more than this factor is a fading halo, not a cluster. */
const HALO = 2.5;

/** Turns the labels of noise into -1, in place. Labels from `firstLayer` on are sparse layers. */
export function markNoise(terrain: Terrain, labels: Int32Array, firstLayer: number): void {
  const { count, spacing, weights } = terrain;
  const background = backgroundSpacing(terrain);
  const clusters = membersOf(labels).map((members, label) => {
    const own = new Float32Array(members.length);
    for (let at = 0; at < own.length; at++) own[at] = spacing[members[at]];
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(own, share));
    // A layer is even by nature, so it has no tail.
    if (label >= firstLayer) {
      return { low, median, fence: high > HALO * low ? 0 : LEAST_OUTLIER * median };
    }
    const points = members.reduce((sum, site) => sum + weights[site], 0);
    const tukey = Math.max(high * (high / low) ** FENCE, LEAST_OUTLIER * median);
    const longestTail = low * Math.max(SHORTEST_TAIL, TAIL * Math.sqrt(points));
    return { low, median, fence: Math.min(tukey, longestTail) };
  });

  // Tails hold ever fewer points as they thin out, but a background piles up at one spacing.
  let [piled, closer] = [0, 0];
  for (let site = 0; site < count; site++) {
    const outside =
      labels[site] >= firstLayer || spacing[site] > RIM * clusters[labels[site]].median;
    if (spacing[site] > BACKGROUND * background) piled += outside ? 1 : 0;
    else if (spacing[site] * BAND > BACKGROUND * background) closer++;
  }
  const hasBackground = piled - closer > BACKGROUND_ERRORS * Math.sqrt(piled + closer);

  const densest = clusters.reduce(
    (least, { median }) => Math.min(least, median || least),
    Infinity,
  );
  const limits = clusters.map(({ low, median, fence }, label) => {
    if (!hasBackground) return fence;
    const faint = label >= firstLayer ? median > NOISY * background : low > FAINT * background;
    if (faint && median > RIM * densest) return 0;
    return Math.min(fence, Math.max(RIM * median, NOISY * background));
  });
  for (let site = 0; site < count; site++)
    if (spacing[site] > limits[labels[site]]) labels[site] = NOISE;
}

/** The spacing over most of the area that the sites span; Infinity if they span none. */
function backgroundSpacing(terrain: Terrain): number {
  const { coordinates, triangles, weights, shrink, spacing, k } = terrain;
  // A few far outliers would add a vast, empty area.
  const far = 3 * quantile(spacing.slice(), Math.max(1 - k / terrain.count, 0.5));
  // The area by the area a point, in bins of the leading bits of a float: 32 to each doubling.
  const areas = new Float64Array(2 ** 13);
  const float = new Float32Array(1);
  const bits = new Uint32Array(float.buffer);
  let total = 0;
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    const a = triangles[3 * triangle];
    const b = triangles[3 * triangle + 1];
    const c = triangles[3 * triangle + 2];
    if (Math.max(spacing[a], spacing[b], spacing[c]) > far) continue;
    const twice =
      (coordinates[2 * b] - coordinates[2 * a]) *
        (coordinates[2 * c + 1] - coordinates[2 * a + 1]) -
      (coordinates[2 * c] - coordinates[2 * a]) * (coordinates[2 * b + 1] - coordinates[2 * a + 1]);
    const area = (Math.abs(twice) / 2) * (shrink[a] * shrink[b]) * (shrink[a] * shrink[c]);
    float[0] = (3 * area) / (weights[a] + weights[b] + weights[c]);
    areas[bits[0] >>> 18] += area;
    total += area;
  }
  if (total === 0) return Infinity;
  let bin = 0;
  for (let below = areas[0]; below < AREA_SHARE * total; below += areas[bin]) bin++;
  bits[0] = (bin + 0.5) * 2 ** 18;
  return Math.sqrt((DENSITY_FACTOR * k * float[0]) / TRIANGLE_SIZE);
}
