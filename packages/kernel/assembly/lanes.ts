// Arithmetic on two doubles at once, named so that a kernel reads as its formula. `least` and
// `greatest` stand for min and max, whose names AssemblyScript keeps for its slower scalar forms.
//
// Hot loops in kernels test at their end: only then does V8 move constants and other fixed work out.

/** @inline */
export function splat(value: f64): v128 {
  return f64x2.splat(value);
}

/** @inline */
export function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

/** @inline */
export function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

/** @inline */
export function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

/** `pmin` is one instruction where `min` is eight, and no kernel meets a NaN. @inline */
export function least(a: v128, b: v128): v128 {
  return f64x2.pmin(a, b);
}

/** @inline */
export function greatest(a: v128, b: v128): v128 {
  return f64x2.pmax(a, b);
}

/** @inline */
export function low(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0);
}

/** @inline */
export function high(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 1);
}

/** The scalar `least`. @inline */
export function lesser(a: f64, b: f64): f64 {
  return low(least(splat(a), splat(b)));
}

/** The scalar `greatest`. @inline */
export function greater(a: f64, b: f64): f64 {
  return low(greatest(splat(a), splat(b)));
}

/** The double at `address`, in both lanes. @inline */
export function loadSplat(address: usize): v128 {
  return v128.load64_splat(address);
}

/** The doubles at two addresses, one a lane. @inline */
export function gather(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** One step of Horner's rule. @inline */
export function horner(x: v128, coefficient: f64, higherTerms: v128): v128 {
  return add(splat(coefficient), mul(x, higherTerms));
}
