import { add, mul, splat, sub } from "../../kernel/assembly/lanes";

/**
 * A square root that leaves the processor's divider free, by Goldschmidt's iteration. It is within
 * a unit in the last place, and exact on perfect squares.
 * @inline */
export function goldschmidtSqrt(squared: v128): v128 {
  // Halving and negating the exponent guesses 1/√x within 3.5%.
  const guess = i64x2.sub(i64x2.splat(i64(0x5fe6eb50) << 32), i64x2.shr_u(squared, 1));
  let root = mul(squared, guess);
  let halfInverse = mul(guess, splat(0.5));

  // Each step squares the error. The first is biased upwards, to centre it: 9e-4, then 1e-6.
  let factor = sub(splat(1.5008908), mul(root, halfInverse));
  root = mul(root, factor);
  halfInverse = mul(halfInverse, factor);
  factor = sub(splat(1.5), mul(root, halfInverse));
  root = mul(root, factor);
  halfInverse = mul(halfInverse, factor);

  // The last step cubes it, and works from the remainder so that no earlier rounding stays.
  const correction = mul(sub(squared, mul(root, root)), halfInverse);
  return add(root, mul(correction, sub(splat(1.75), mul(splat(1.5), mul(root, halfInverse)))));
}
