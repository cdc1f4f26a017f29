// One-way distance (Lin and Su, 2005): the mean distance from every point of one path to the other.
// Each piece of the envelope is the root of a quadratic, whose integral has a closed form. O(nm²) at
// worst, and about O(n log m) for real paths.
import { mark, release } from "../../kernel/assembly/heap";
import { low, splat } from "../../kernel/assembly/lanes";
import { chordOfSine, lengthOf, lengths, SCALE } from "../../kernel/assembly/space";
import { setNumber, trackAt } from "../../kernel/assembly/track";
import { quadratic, traceEnvelope } from "./envelope";
import { squaredToPath } from "./nearest";
import { comparePaths, Path } from "./path";
import { Feature, reserveFeatures, spanOf } from "./stretch";

export * from "../../kernel/assembly/exports";
export { prepare } from "./path";

let symmetric = true;
let integral: f64 = 0;

export function configure(bothWays: f64): void {
  symmetric = bothWays != 0;
}

@unmanaged
class Area {
  @inline
  piece(feature: Feature, from: f64, to: f64): void {
    if (from >= to) return;
    if (!SPHERE) {
      integral += rootIntegral(feature, from, to);
      return;
    }
    // Quadrature needs the sharp bend at the closest approach to lie at an end.
    const closest = -feature.offset / feature.slope;
    if (from < closest && closest < to) {
      integral += arcIntegral(feature, from, closest) + arcIntegral(feature, closest, to);
    } else {
      integral += arcIntegral(feature, from, to);
    }
  }
}

/** The integral of a feature's root, in a form that subtracts no near-equal terms. */
function rootIntegral(feature: Feature, from: f64, to: f64): f64 {
  const width = to - from;
  const roots = sqrt(quadratic(feature, from)) + sqrt(quadratic(feature, to));
  if (roots == 0) return 0;
  // The quadratic as curvature · (x − x₀)² + floor, and the mean of its slopes at both ends.
  const curvature = feature.slope * feature.slope + (SPHERE ? feature.aside : 0);
  if (curvature == 0) return (width * roots) / 2;
  const meanSlope = curvature * (from + to) + 2 * feature.slope * feature.offset;
  const straight = (width / 4) * (roots + (meanSlope * meanSlope) / (curvature * roots));
  if (feature.aside == 0) return straight;

  const floor = SPHERE
    ? feature.aside * (1 + (feature.offset * feature.offset) / curvature)
    : feature.aside;
  const rate = sqrt(curvature);
  const slack = roots - rate * width;
  return slack > 0
    ? straight + (floor / (2 * rate)) * Math.log1p((2 * rate * width) / slack)
    : straight;
}

/**
 * On the sphere the integrand is the feature's root times a factor that is smooth and nearly
 * constant, so three Gauss points find that factor's mean to better than 1e-6.
 */
function arcIntegral(feature: Feature, from: f64, to: f64): f64 {
  let angles: f64 = 0;
  let roots: f64 = 0;
  let travelled: f64 = 0;
  for (let node = -1; node <= 1; node++) {
    const x = (from + to) / 2 + f64(node) * sqrt(0.15) * (to - from);
    const weight: f64 = node == 0 ? 8.0 / 18 : 5.0 / 18;
    const squaredSine = quadratic(feature, x) / (1 + x * x);
    angles += (weight * low(lengths(splat(chordOfSine(squaredSine))))) / (1 + x * x);
    roots += weight * sqrt(quadratic(feature, x));
    travelled += (weight * (to - from)) / (1 + x * x);
  }
  // From afar the integrand itself is smooth, and the closed form would only add rounding.
  const smooth = roots > 20 * (to - from) || roots == 0;
  const near = angles * (smooth ? to - from : rootIntegral(feature, from, to) / roots);
  return feature.far > 0 ? Math.PI * travelled - near : near;
}

function owd(from: Path, to: Path): f64 {
  // A path of no length is its one point.
  if (from.segmentCount == 0)
    return lengthOf(low(squaredToPath(from.point(0), from.point(0), to, 0)));
  const start = mark();
  reserveFeatures(to);
  integral = 0;
  let length: f64 = 0;
  for (let index = 0; index < from.segmentCount; index++) {
    const span = spanOf(from.segment(index));
    traceEnvelope<Area>(from.segment(index), span, to);
    length += span;
  }
  release(start);
  return (SCALE * integral) / length;
}

export function measure(path: Path, others: usize, count: i32, results: usize): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Path>(others, index);
    if (comparePaths(path, other) == 0) setNumber(results, index, 0);
    else if (symmetric) setNumber(results, index, (owd(path, other) + owd(other, path)) / 2);
    else setNumber(results, index, owd(path, other));
  }
}
