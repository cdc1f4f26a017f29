// Arithmetic on four floats at once. They are four candidates' values, or else one vector: x, y, z
// and a lane that is ignored.

/** @inline */
export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

/** @inline */
export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

/** @inline */
export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

/** @inline */
export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** @inline */
export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** @inline */
export function scale(a: v128, factor: f32): v128 {
  return mul(a, splat(factor));
}

/** @inline */
export function xOf(vector: v128): f32 {
  return f32x4.extract_lane(vector, 0);
}

/** @inline */
export function yOf(vector: v128): f32 {
  return f32x4.extract_lane(vector, 1);
}

/** @inline */
export function zOf(vector: v128): f32 {
  return f32x4.extract_lane(vector, 2);
}

/** The sum of all four lanes. @inline */
export function total(lanes: v128): f32 {
  return xOf(lanes) + yOf(lanes) + zOf(lanes) + f32x4.extract_lane(lanes, 3);
}

/** @inline */
export function dot(a: v128, b: v128): f32 {
  const products = mul(a, b);
  return xOf(products) + yOf(products) + zOf(products);
}

/** @inline */
export function squaredDistance(a: v128, b: v128): f32 {
  const offset = sub(a, b);
  return dot(offset, offset);
}

/** The unit vector from one position to another; zero when they coincide. @inline */
export function direction(from: v128, to: v128): v128 {
  const length = sqrt(squaredDistance(from, to));
  return scale(sub(to, from), length > 0 ? 1 / length : 0);
}

/** e to a power that is not positive, within 0.002%. It is 0 below 2⁻⁶⁰, since subnormal floats are slow. @inline */
export function exp(power: v128): v128 {
  const binary = scale(power, f32(Math.LOG2E));
  const whole = f32x4.nearest(binary);
  const rest = scale(sub(binary, whole), f32(Math.LN2));
  let series = add(splat(1 / 24), scale(rest, 1 / 120));
  series = add(splat(1 / 6), mul(rest, series));
  series = add(splat(1 / 2), mul(rest, series));
  series = add(splat(1), mul(rest, add(splat(1), mul(rest, series))));
  // Adding this leaves a small whole number in the lowest bits, which then go into the exponent.
  const exponent = i32x4.shl(add(whole, splat(12582912)), 23);
  return v128.and(i32x4.add(series, exponent), f32x4.gt(binary, splat(-60)));
}

/** The natural logarithm of a positive number, within 0.00001. It is several times as fast as the library's. @inline */
export function log(value: f32): f32 {
  // The value is 2 to this exponent, times a rest between √½ and √2.
  const exponent = (reinterpret<i32>(value) - reinterpret<i32>(f32(Math.SQRT1_2))) >> 23;
  const rest = reinterpret<f32>(reinterpret<i32>(value) - (exponent << 23));
  const ratio = (rest - 1) / (rest + 1);
  const square = ratio * ratio;
  return f32(exponent) * f32(Math.LN2) + ratio * (2 + square * (f32(2) / 3 + square * 0.4));
}
