// Unit vectors from degrees. The host's sine differs between engines; this one gives every machine
// the same bits, and is exact at multiples of 90°, so that 180° and -180° are one meridian.
import { high, horner, low, mul, splat, sub } from "./lanes";
import { Point } from "./space";

/** `degrees` holds a longitude and a latitude. */
export function storeUnitVector(degrees: v128, target: Point): void {
  const quarters = f64x2.nearest(mul(degrees, splat(1.0 / 90)));
  const x = mul(sub(degrees, mul(quarters, splat(90))), splat(Math.PI / 180));
  const z = mul(x, x);

  // Taylor's series, for angles within 45° of zero.
  let odd = horner(z, 1.0 / 6227020800, splat(-1.0 / 1307674368000));
  odd = horner(z, 1.0 / 362880, horner(z, -1.0 / 39916800, odd));
  odd = horner(z, 1.0 / 120, horner(z, -1.0 / 5040, odd));
  odd = mul(x, horner(z, 1, horner(z, -1.0 / 6, odd)));
  let even = horner(z, -1.0 / 87178291200, splat(1.0 / 20922789888000));
  even = horner(z, -1.0 / 3628800, horner(z, 1.0 / 479001600, even));
  even = horner(z, -1.0 / 720, horner(z, 1.0 / 40320, even));
  even = horner(z, 1, horner(z, -1.0 / 2, horner(z, 1.0 / 24, even)));

  // Each quarter turn takes (sin, cos) to (cos, -sin).
  const turn = sub(quarters, mul(splat(4), f64x2.floor(mul(quarters, splat(0.25)))));
  const once = f64x2.eq(f64x2.abs(sub(turn, splat(2))), splat(1));
  const sign = v128.and(f64x2.ge(turn, splat(2)), splat(-0.0));
  const sines = v128.xor(v128.bitselect(even, odd, once), sign);
  const cosines = v128.xor(v128.bitselect(f64x2.neg(odd), even, once), sign);

  target.x = high(cosines) * low(cosines);
  target.y = high(cosines) * low(sines);
  target.z = high(sines);
}
