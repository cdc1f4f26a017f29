// What differs between the plane and the sphere. SPHERE is fixed when a kernel is compiled.
//
// A point of the sphere is a unit vector, and kernels compare squared chords, which order as the
// arcs do. So both spaces share "squared distance", and only its last step to a length differs.
import { add, greatest, horner, least, low, mul, splat, sub } from "./lanes";

/** Metres in a radian; on the plane, 1. */
export const SCALE: f64 = SPHERE ? 6371008.8 : 1;

export const AXES: i32 = SPHERE ? 3 : 2;
export const POINT_BYTES: usize = 8 * AXES;

@unmanaged
export class Point {
  x: f64;
  y: f64;
  /** Stored on the sphere only. */
  z: f64;

  @inline
  get xy(): v128 {
    return v128.load(changetype<usize>(this));
  }

  /** x in both lanes. */
  @inline
  get xx(): v128 {
    return v128.load64_splat(changetype<usize>(this));
  }

  @inline
  get yy(): v128 {
    return v128.load64_splat(changetype<usize>(this), 8);
  }

  @inline
  get zz(): v128 {
    return SPHERE ? v128.load64_splat(changetype<usize>(this), 16) : splat(0);
  }

  /** The point that is stored after this one. */
  @inline
  get next(): Point {
    return changetype<Point>(changetype<usize>(this) + POINT_BYTES);
  }

  @inline
  get previous(): Point {
    return changetype<Point>(changetype<usize>(this) - POINT_BYTES);
  }
}

/** @inline */
export function copyPoint(target: Point, source: Point): void {
  memory.copy(changetype<usize>(target), changetype<usize>(source), POINT_BYTES);
}

/** The x of two points, one a lane. @inline */
export function xOf(first: Point, second: Point): v128 {
  return f64x2.shuffle(first.xy, second.xy, 0, 2);
}

/** @inline */
export function yOf(first: Point, second: Point): v128 {
  return f64x2.shuffle(first.xy, second.xy, 1, 3);
}

/** @inline */
export function zOf(first: Point, second: Point): v128 {
  return SPHERE ? f64x2.shuffle(first.zz, second.zz, 0, 2) : splat(0);
}

/** @inline */
export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  const flat = add(mul(ax, bx), mul(ay, by));
  return SPHERE ? add(flat, mul(az, bz)) : flat;
}

/** The squared distances from two points, one a lane, to `point`. @inline */
export function squaredTo(x: v128, y: v128, z: v128, point: Point): v128 {
  const dx = sub(x, point.xx);
  const dy = sub(y, point.yy);
  const dz = sub(z, point.zz);
  return dot(dx, dy, dz, dx, dy, dz);
}

/** @inline */
export function squaredBetween(a: Point, b: Point): f64 {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const flat = dx * dx + dy * dy;
  return SPHERE ? flat + (a.z - b.z) * (a.z - b.z) : flat;
}

// Below this squared chord, about 64 km, a few terms of a series are exact to the last bit.
export const NEARBY: f64 = 1e-4;

// A unit vector is this far from unit length, which roots near 90° and 180° would magnify.
export const ROUNDING: f64 = 1e-15;

/** `lengths` for squared distances that are known to be `NEARBY`. @inline */
export function nearbyLengths(squared: v128): v128 {
  const chord = f64x2.sqrt(squared);
  return SPHERE
    ? mul(chord, horner(squared, 1, horner(squared, 1.0 / 24, splat(3.0 / 640))))
    : chord;
}

/** Squared distances as lengths: on the sphere, 2 asin(chord / 2) radians. @inline */
export function lengths(squared: v128): v128 {
  const nearby = nearbyLengths(squared);
  if (!SPHERE) return nearby;
  const far = f64x2.gt(squared, splat(NEARBY));
  if (!v128.any_true(far)) return nearby;
  return v128.bitselect(longArcs(squared, f64x2.sqrt(squared)), nearby, far);
}

/** One squared distance as a length in the user's units. */
export function lengthOf(squared: f64): f64 {
  return SCALE * low(lengths(splat(squared)));
}

/** Past 60°, asin(h) = π/2 − 2 asin(√((1 − h) / 2)) keeps the argument small. @inline */
function longArcs(squared: v128, chord: v128): v128 {
  const half = mul(chord, splat(0.5));
  const wide = f64x2.gt(half, splat(0.5));
  if (!v128.any_true(wide)) return mul(splat(2), smallArcsines(half));
  const shortOfAntipode = f64x2.lt(squared, splat(4 - 4 * ROUNDING));
  const folded = f64x2.sqrt(v128.and(mul(sub(splat(1), half), splat(0.5)), shortOfAntipode));
  const angle = smallArcsines(v128.bitselect(folded, half, wide));
  return v128.bitselect(sub(splat(Math.PI), mul(splat(4), angle)), mul(splat(2), angle), wide);
}

/** asin on [0, 1/2] to one unit in the last place, interpolated at 12 Chebyshev nodes. @inline */
function smallArcsines(h: v128): v128 {
  const z = mul(h, h);
  let sum = horner(z, -0.010749050339697811, splat(0.028169218060881414));
  sum = horner(z, 0.007802949477353317, horner(z, 0.016035514349148825, sum));
  sum = horner(z, 0.013929652902326633, horner(z, 0.011875494382636924, sum));
  sum = horner(z, 0.02237204763174451, horner(z, 0.017355259955786323, sum));
  sum = horner(z, 0.044642857103423646, horner(z, 0.03038194736709848, sum));
  sum = horner(z, 0.1666666666666665, horner(z, 0.07500000000020764, sum));
  return mul(h, horner(z, 1, sum));
}

/** The squared chords of angles up to 90°, from their squared sines. @inline */
export function chordsOfSines(sines: v128): v128 {
  if (!SPHERE) return sines;
  const higher = horner(sines, 1.0 / 4, horner(sines, 1.0 / 8, splat(5.0 / 64)));
  const series = mul(sines, horner(sines, 1, higher));
  const far = f64x2.gt(sines, splat(NEARBY));
  if (!v128.any_true(far)) return series;
  const rest = greatest(sub(splat(1), sines), splat(0));
  const cosines = f64x2.sqrt(v128.and(rest, f64x2.gt(rest, splat(ROUNDING))));
  const exact = f64x2.div(mul(splat(2), least(sines, splat(1))), add(splat(1), cosines));
  return v128.bitselect(exact, series, far);
}

/** @inline */
export function chordOfSine(sine: f64): f64 {
  return SPHERE ? low(chordsOfSines(splat(sine))) : sine;
}
